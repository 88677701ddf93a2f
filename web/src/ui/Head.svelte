<script lang="ts">
  import { listed } from "#rules/text.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/ui";
  import { SITE_NAME } from "#web/platform/site.ts";
  import { waiting } from "./waiting-games.svelte.ts";

  const {
    title,
    description = t.siteDescription({ games: listed(Object.values(GAME_TITLES)) }),
  }: { title?: string; description?: string } = $props();

  const fullTitle = $derived(title ? `${title} · ${SITE_NAME}` : t.siteTitle({ site: SITE_NAME }));
</script>

<svelte:head>
  <title>{waiting.count > 0 ? `(${waiting.count}) ` : ""}{fullTitle}</title>
  <meta name="description" content={description} />
  <meta property="og:title" content={fullTitle} />
  <meta property="og:description" content={description} />
</svelte:head>

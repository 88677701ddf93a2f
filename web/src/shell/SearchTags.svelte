<!-- Tells search engines and link previews which page this is, or to pass it by. -->
<script lang="ts">
  import { page } from "$app/state";
  import { LANGUAGE_CODES, withLanguage } from "#api/languages.ts";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { currentPath } from "#web/platform/addresses/navigation.ts";
  import { SITE_URL } from "#web/platform/site.ts";

  /** Whatever has an id, the player's own page, and the page for no page. */
  const PRIVATE_ROUTE = /\[id]|^\/me\b|\[\.\.\./;

  const address = $derived(SITE_URL + linkTo(currentPath()));
</script>

<svelte:head>
  <meta property="og:image" content="{SITE_URL}/preview.png" />
  {#if page.error || PRIVATE_ROUTE.test(page.route.id ?? "")}
    <meta name="robots" content="noindex" />
  {:else if SITE_URL}
    <link rel="canonical" href={address} />
    <meta property="og:url" content={address} />
    {#each LANGUAGE_CODES as code (code)}
      <link rel="alternate" hreflang={code} href={SITE_URL + withLanguage(currentPath(), code)} />
    {/each}
    <link rel="alternate" hreflang="x-default" href={SITE_URL + currentPath()} />
  {/if}
</svelte:head>

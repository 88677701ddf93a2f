<!-- What a player should know at the table, apart from the game itself. -->
<script lang="ts">
  import * as t from "#text/table";
  import { unsaved } from "#web/play/device/unsaved.svelte.ts";
  import { searching } from "#web/play/opponents/searching.svelte.ts";
  import Banner from "#web/ui/Banner.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";

  const { live }: { live: LiveMatch } = $props();

  let isRead = $state(false);
</script>

{#if live.lostMove}
  <Banner icon="alert" onclose={() => (live.lostMove = null)}>{live.lostMove}</Banner>
{:else if unsaved.ids.includes(live.latest.id) && !isRead}
  <Banner icon="alert" onclose={() => (isRead = true)}>
    {t.storageFull()}
  </Banner>
{:else if searching.game}
  <Lazy load={() => import("#web/play/opponents/SearchBanner.svelte")} />
{/if}

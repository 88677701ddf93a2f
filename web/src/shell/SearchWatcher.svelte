<!-- Carries a search for an opponent on behind every page, and says so. -->
<script lang="ts">
  import { untrack } from "svelte";
  import OpponentFound from "#web/play/opponents/OpponentFound.svelte";
  import { search } from "#web/play/opponents/search.svelte.ts";
  import SearchBanner from "#web/play/opponents/SearchBanner.svelte";
  import { searching } from "#web/play/opponents/searching.svelte.ts";

  $effect(() => {
    if (searching.game) untrack(() => void search.run());
  });
</script>

<svelte:window onstorage={() => searching.reread()} />

{#if searching.game}
  <div><SearchBanner /></div>
  {#if search.pairing}
    {#key search.pairing.matchId}
      <OpponentFound game={searching.game} pairing={search.pairing} />
    {/key}
  {/if}
{/if}

<style>
  /* A table and the search's own page each have their own word. */
  :global(main:has([data-table], [data-lobby="searching"])) div {
    display: none;
  }
</style>

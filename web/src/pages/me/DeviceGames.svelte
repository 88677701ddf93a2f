<!-- The history of someone whom the site doesn't know, or can't be asked about. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import * as t from "#text/me";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { savedMatches } from "#web/play/device/saved.ts";
  import HistoryRow from "./HistoryRow.svelte";

  const { children }: { children?: Snippet } = $props();

  const saved = resource(savedMatches);
</script>

{#if saved.value?.length}
  <section class="stack">
    <h2>{t.deviceGames()}</h2>
    <ol class="card">
      {#each saved.value as match (match.id)}<HistoryRow {match} />{/each}
    </ol>
    {@render children?.()}
  </section>
{/if}

<style>
  section {
    max-width: 40rem;
    margin: var(--space-5) auto;
  }

  ol {
    padding-block: var(--space-1);
  }
</style>

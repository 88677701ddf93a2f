<!-- Says, on any page, that what it shows may be old, or that what is entered can't be kept. -->
<script lang="ts">
  import { on } from "svelte/events";
  import * as t from "#text/shell";
  import { outdated } from "#web/platform/loading/fresh.svelte.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import { STORAGE_FULL } from "#web/platform/storage/storage.ts";

  let isFull = $state(false);
  const isOutdated = $derived(outdated.count > 0 && !pause.isOn);

  // A write may fail while a page is being drawn, when no state can change.
  $effect.pre(() => on(window, STORAGE_FULL, () => queueMicrotask(() => (isFull = true))));
</script>

{#if isFull || isOutdated}
  <p class="card small" role="status">
    {isFull ? t.storageFull() : ""}
    {isOutdated ? t.outOfDate() : ""}
  </p>
{/if}

<style>
  p {
    margin-bottom: var(--space-3);
    padding: var(--space-2) var(--space-4);
    border-color: var(--bad);
  }
</style>

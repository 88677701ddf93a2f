<script lang="ts">
  import type { Today } from "#api";
  import { doneDailies } from "#web/standings/daily/progress.ts";
  import { shareText } from "#web/standings/daily/share-text.ts";
  import ShareButtons from "#web/standings/daily/ShareButtons.svelte";
  import Panel from "./Panel.svelte";

  const { today }: { today: Today } = $props();

  const text = $derived(shareText(today, location.origin));
</script>

<Panel title="Share your day">
  {#if doneDailies(today).length > 0}
    <p class="text small" data-share-text>{text}</p>
    <div class="row"><ShareButtons {text} /></div>
  {:else}
    <p class="muted">
      Finish a challenge, and your result will be here to copy. It shows scores alone, so it spoils
      nothing.
    </p>
  {/if}
</Panel>

<style>
  .text {
    padding: var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--sunken);
    white-space: pre-line;
  }
</style>

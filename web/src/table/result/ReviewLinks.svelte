<script lang="ts">
  import { page } from "$app/state";
  import Button from "#web/ui/Button.svelte";

  const { id }: { id: string } = $props();
</script>

<div>
  {#if !page.url.searchParams.has("review")}
    <Button icon="chart" href="/match/{id}?review">Review</Button>
  {/if}
  {#if !page.url.searchParams.has("replay")}
    <Button icon="play" href="/match/{id}?replay">Replay</Button>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
</style>

<script lang="ts">
  import { page } from "$app/state";
  import * as common from "#text/common";
  import Button from "#web/ui/Button.svelte";

  const { id }: { id: string } = $props();
</script>

<div>
  {#if !page.url.searchParams.has("review")}
    <Button icon="chart" href="/match/{id}?review">{common.review()}</Button>
  {/if}
  {#if !page.url.searchParams.has("replay")}
    <Button icon="play" href="/match/{id}?replay">{common.replay()}</Button>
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

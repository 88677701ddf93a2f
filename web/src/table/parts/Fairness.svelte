<!-- Under a match: the way into its menu, which is fetched only when it is opened. -->
<script lang="ts">
  import type { Match } from "#api";
  import * as t from "#text/table";
  import Button from "#web/ui/Button.svelte";
  import Lazy from "#web/ui/Lazy.svelte";

  const { match }: { match: Match } = $props();

  let isOpen = $state(false);
</script>

<div>
  <Button variant="quiet" size="small" onclick={() => (isOpen = true)}>{t.gameMenu()}</Button>
  {#if isOpen}
    <Lazy load={() => import("./GameMenu.svelte")} {match} onclose={() => (isOpen = false)} />
  {/if}
</div>

<style>
  div {
    text-align: center;
  }
</style>

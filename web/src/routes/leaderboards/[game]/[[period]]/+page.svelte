<script lang="ts">
  import BoardView from "#web/pages/leaderboards/BoardView.svelte";
  import NotFound from "#web/shell/NotFound.svelte";
  import { findBoard } from "#web/standings/boards.ts";

  const { params } = $props();

  const board = $derived(findBoard(params.game, params.period ?? "today"));
</script>

{#if board}<BoardView {board} />{:else}<NotFound />{/if}

<!-- Stands in for a podium that has nobody on it yet. -->
<script lang="ts">
  import { botName } from "#rules/bots.ts";
  import * as t from "#text/standings";
  import Icon from "#web/ui/Icon.svelte";
  import { figureOf, type Board } from "./boards.ts";
  import { marksOn } from "./bot-marks.ts";

  const { board }: { board: Board } = $props();
</script>

<ul class="muted" aria-label={t.botMarks()}>
  {#each marksOn(board) as { level, score } (level)}
    <li>
      <span><Icon name="bot" /></span>{botName(level)}
      <span class="numeric">{figureOf(board, score)}</span>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: 1.75rem 1fr auto;
    align-items: center;
    gap: var(--space-2);
    height: 2.25rem;
    text-align: start;
  }

  span {
    display: grid;
    place-items: center;
  }
</style>

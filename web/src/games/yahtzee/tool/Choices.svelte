<!-- The best keeps and boxes, each with what it is worth. -->
<script lang="ts">
  import type { YahtzeeOption } from "#engines/yahtzee/index.ts";
  import { DICE } from "#rules/yahtzee/categories.ts";
  import * as board from "#text/yahtzee-board";
  import * as t from "#text/yahtzee-pad";
  import DiceRow from "../DiceRow.svelte";

  const {
    options,
    onchoose,
  }: { options: readonly YahtzeeOption[]; onchoose: (option: YahtzeeOption) => void } = $props();

  const EACH_KIND = 3;

  const keeps = $derived(options.filter(({ act }) => "faces" in act && act.faces.length < DICE));
  const boxes = $derived(options.filter(({ act }) => "category" in act));
  const picked = $derived([...boxes.slice(0, EACH_KIND), ...keeps.slice(0, EACH_KIND)]);
  const shown = $derived(options.filter((option) => picked.includes(option)));
  const isByTotal = $derived(options[0]?.chance === undefined);
</script>

<div>
  <p class="small muted">{isByTotal ? t.choicesByTotal() : t.choicesByChance()}</p>
  <ol aria-label={t.bestChoices()}>
    {#each shown as option, rank (option.label)}
      {const { act, label, figure } = $derived(option)}
      <li>
        <button type="button" class={{ best: rank === 0 }} onclick={() => onchoose(option)}>
          {#if "faces" in act && act.faces.length > 0}{board.keep()}
            <DiceRow dice={act.faces} />{:else}{label}{/if}
          <b class="numeric">{rank === 0 ? `★ ${figure}` : figure}</b>
        </button>
      </li>
    {/each}
  </ol>
</div>

<style>
  button {
    --die: 1.625rem;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: 2.5rem;
    margin-top: var(--space-1);
    padding: 0 var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--surface);
    text-align: start;
  }

  .best,
  button:hover {
    border-color: var(--accent);
  }

  b {
    margin-left: auto;
    white-space: nowrap;
  }
</style>

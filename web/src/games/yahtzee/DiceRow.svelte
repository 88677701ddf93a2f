<!-- Dice that only illustrate, each as wide as `--die`. -->
<script lang="ts">
  import type { Dice } from "#rules/yahtzee/categories.ts";
  import * as t from "#text/yahtzee-board";
  import Die from "./Die.svelte";

  /** With `lit`, the dice at other positions fade. */
  const { dice, lit }: { dice: Dice; lit?: readonly number[] } = $props();
</script>

<span class="dice" role="img" aria-label={t.diceShown({ faces: dice.join(", ") })}>
  {#each dice as face, position (position)}
    <span class={{ faded: lit && !lit.includes(position) }}><Die {face} motion="still" /></span>
  {/each}
</span>

<style>
  .dice {
    display: flex;
    flex: none;
    gap: calc(var(--die) * 0.12);
  }

  .dice > span {
    border-radius: calc(var(--die) * 0.18);
    box-shadow: 0 0 0 1px #0003;
  }

  .faded {
    opacity: 0.35;
  }
</style>

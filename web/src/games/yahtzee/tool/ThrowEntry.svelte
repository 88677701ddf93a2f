<!-- Taps in what real dice show. -->
<script lang="ts">
  import { range } from "#rules/lists.ts";
  import { DICE, FACES, ROLLS_PER_TURN, type Dice } from "#rules/yahtzee/categories.ts";
  import * as t from "#text/yahtzee-pad";
  import Segmented from "#web/ui/Segmented.svelte";
  import Felt from "../../common/Felt.svelte";
  import { shortcuts } from "../../common/keys.ts";
  import Die from "../Die.svelte";

  interface Props {
    dice: Dice;
    rollsLeft: number;
    onchange: (change: { dice: Dice } | { rollsLeft: number }) => void;
  }

  const { dice, rollsLeft, onchange }: Props = $props();

  const THROWS = range(ROLLS_PER_TURN).map((done) => ({
    value: ROLLS_PER_TURN - 1 - done,
    label: t.throwNumber({ number: done + 1 }),
  }));

  function add(face: number): void {
    if (dice.length < DICE) onchange({ dice: [...dice, face] });
  }

  function onKey(key: string): void {
    if (/^[1-6]$/.test(key)) add(Number(key));
    else if (key === "Backspace") onchange({ dice: dice.slice(0, -1) });
  }
</script>

<div class="entry stack" {@attach shortcuts(onKey)}>
  <Felt>
    <div class="thrown" role="group" aria-label={t.yourDice()}>
      {#each range(DICE) as position (position)}
        {const face = $derived(dice[position])}
        {#if face}
          <button
            type="button"
            aria-label={t.takeBackDie({ number: position + 1, face })}
            onclick={() => onchange({ dice: dice.toSpliced(position, 1) })}
          >
            <Die {face} motion="still" />
          </button>
        {:else}
          <span class="empty"></span>
        {/if}
      {/each}
    </div>
  </Felt>
  <div class="faces" role="group" aria-label={t.enterDie()}>
    {#each range(FACES).map((index) => index + 1) as face (face)}
      <button
        type="button"
        aria-label={t.addDie({ face })}
        aria-disabled={dice.length === DICE}
        onclick={() => add(face)}
      >
        <Die {face} motion="still" />
      </button>
    {/each}
  </div>
  <Segmented
    label={t.whichThrow()}
    hideLabel
    options={THROWS}
    bind:value={() => rollsLeft, (left) => onchange({ rollsLeft: left })}
  />
</div>

<style>
  .entry {
    --gap: var(--space-2);
  }

  .thrown,
  .faces {
    --die: min(15cqi, 4rem);
    display: flex;
    justify-content: center;
    gap: var(--space-2);
  }

  .faces {
    --die: 2.75rem;
    gap: min(2cqi, var(--space-3));
  }

  button {
    padding: 0;
    border: 0;
    border-radius: calc(var(--die) * 0.18);
    background: none;
    box-shadow: 0 1px 3px #0007;
  }

  [aria-disabled="true"] {
    opacity: 0.4;
  }

  .empty {
    width: var(--die);
    height: var(--die);
    border: 2px dashed #fff6;
    border-radius: calc(var(--die) * 0.18);
  }
</style>

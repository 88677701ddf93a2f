<script lang="ts">
  import { countGuesses } from "#messages/mastermind.ts";
  import { LETTERS } from "#rules/mastermind/code.ts";
  import type { Options } from "#rules/mastermind/game.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import Segmented from "#web/ui/Segmented.svelte";
  import Select from "#web/ui/Select.svelte";
  import { numbersFrom } from "../common/choices.ts";
  import type { OptionsProps } from "../game-ui.ts";
  import { bestWith } from "./best.ts";

  let { options = $bindable(), seatCount }: OptionsProps<Options> = $props();

  const CLUES = [
    { value: "letters", label: "For each letter" },
    { value: "counts", label: "Counts only" },
  ] as const;

  const mostRounds = $derived(seatCount === 2 ? 2 : 5);
  const fields = $derived([
    { key: "length", label: "Pegs in a code", choices: numbersFrom(3, 6) },
    { key: "colours", label: "Colours", choices: numbersFrom(2, LETTERS.length) },
    { key: "maxGuesses", label: "Guesses", choices: numbersFrom(1, 30) },
    { key: "rounds", label: "Rounds", choices: numbersFrom(1, mostRounds) },
  ] as const);
  const best = resource(async () => (seatCount === 1 ? bestWith(options) : null));

  $effect(() => {
    if (options.rounds > mostRounds) options = { ...options, rounds: mostRounds };
  });
</script>

<Segmented
  label="Clues"
  options={CLUES}
  bind:value={() => options.clues, (clues) => (options = { ...options, clues })}
/>
<div class="numbers">
  {#each fields as { key, label, choices } (key)}
    <Select
      {label}
      options={choices}
      bind:value={() => options[key], (value) => (options = { ...options, [key]: value })}
    />
  {/each}
</div>
<p class="muted small">
  {#if seatCount === 2}
    The first player sets a code for the second. With two rounds, they then swap.
  {:else if !best.value}
    You have no best yet with these options.
  {:else}
    Your best with these options: {countGuesses(best.value.guesses)}.
  {/if}
</p>

<style>
  .numbers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
</style>

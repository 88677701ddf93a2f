<script lang="ts">
  import { LETTERS } from "#rules/mastermind/code.ts";
  import type { Options } from "#rules/mastermind/game.ts";
  import * as game from "#text/mastermind";
  import * as t from "#text/mastermind-board";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import Segmented from "#web/ui/Segmented.svelte";
  import Select from "#web/ui/Select.svelte";
  import { numbersFrom } from "../common/choices.ts";
  import type { OptionsProps } from "../game-ui.ts";
  import { bestWith } from "./best.ts";

  let { options = $bindable(), seatCount }: OptionsProps<Options> = $props();

  const CLUES = [
    { value: "letters", label: t.letterClues() },
    { value: "counts", label: t.countClues() },
  ] as const;

  const mostRounds = $derived(seatCount === 2 ? 2 : 5);
  const fields = $derived([
    { key: "length", label: t.pegsInCode(), choices: numbersFrom(3, 6) },
    { key: "colours", label: t.colours(), choices: numbersFrom(2, LETTERS.length) },
    { key: "maxGuesses", label: game.guessesHeading(), choices: numbersFrom(1, 30) },
    { key: "rounds", label: t.rounds(), choices: numbersFrom(1, mostRounds) },
  ] as const);
  const best = resource(async () => (seatCount === 1 ? bestWith(options) : null));

  $effect(() => {
    if (options.rounds > mostRounds) options = { ...options, rounds: mostRounds };
  });
</script>

<Segmented
  label={t.clues()}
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
    {t.twoPlayers()}
  {:else if !best.value}
    {t.noBest()}
  {:else}
    {t.bestWithOptions({ count: best.value.guesses })}
  {/if}
</p>

<style>
  .numbers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
</style>

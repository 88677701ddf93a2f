<script lang="ts">
  import type { MastermindHint } from "#engines/mastermind/index.ts";
  import type { Move, View } from "#rules/mastermind/game.ts";
  import { breakerOf, isSolved } from "#rules/mastermind/round.ts";
  import * as game from "#text/mastermind";
  import * as t from "#text/mastermind-board";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import Felt from "../common/Felt.svelte";
  import { focusNext } from "../common/focus.ts";
  import NextRound from "../common/NextRound.svelte";
  import Totals from "../common/Totals.svelte";
  import { onChange } from "../common/watch.svelte.ts";
  import type { BoardProps } from "../game-ui.ts";
  import Breaking from "./Breaking.svelte";
  import { verdict } from "./clues.ts";
  import Possible from "./Possible.svelte";
  import Setting from "./Setting.svelte";

  const props: BoardProps<View, Move, MastermindHint> = $props();
  const { view, names, outcome, active, replaying, hint } = $derived(props);
  const { options, past } = $derived(view);

  /** How many rounds' results have been put away. */
  let dismissed = $state(0);
  let board = $state<HTMLElement>();

  const isLast = $derived(past.length === view.round);
  const isPaused = $derived(
    !isLast &&
      outcome === null &&
      view.guesses.length === 0 &&
      !(replaying && hint) &&
      past.length > (replaying ? 0 : dismissed),
  );
  const closed = $derived(isLast || isPaused ? past.at(-1) : undefined);
  const round = $derived(closed ? past.length : view.round);
  const isSetting = $derived(
    !closed && (view.awaitingCode || (outcome !== null && view.secret === null)),
  );

  onChange(
    () => `${round} ${isPaused} ${isSetting} ${active}`,
    () => replaying || outcome !== null || void focusNext(board),
  );
</script>

<div class={["board", { replaying }]} bind:this={board} style:--length={options.length}>
  <Felt>
    {#key round}
      {#if isSetting}
        <Setting {...props} />
      {:else}
        <Breaking
          {...props}
          {round}
          guesses={(closed ?? view).guesses}
          revealed={closed?.secret ?? null}
        />
      {/if}
    {/key}
  </Felt>
  {#if hint && !closed && !isSetting && !replaying}<Possible {hint} />{/if}
  {#if closed && options.rounds > 1 && !replaying}
    <h2><WithMeanings text={verdict(closed, round, names)} {names} /></h2>
    <Totals {names} totals={view.totals} heading={t.guessesByCode()}>
      {#snippet children(seat)}
        {past
          .filter((_, index) => breakerOf(index, names.length) === seat)
          .map((played) => (isSolved(played) ? played.guesses.length : game.unsolved()))
          .join(", ") || t.noneYet()}
      {/snippet}
    </Totals>
  {/if}
  {#if isPaused && !replaying}
    <NextRound seat={props.seat} opensAt={props.opensAt} onclick={() => (dismissed = past.length)}>
      {t.nextCode({ round: view.round })}
    </NextRound>
  {/if}
</div>

<style>
  .board {
    /* The code, ten guesses and the pegs fit the screen together. */
    --row: clamp(1.875rem, (var(--board-height) - 8.75rem) / 11, 3.5rem);
    --width: min(100cqi, max(22rem, var(--row) * (var(--length) * 2 + 2.4)));
    --pitch: calc((var(--width) - 3.75rem) / var(--length) / 2);
    --peg: min(var(--row) * 0.86, var(--pitch) * 0.96);
    --peg-gap: calc(var(--pitch) * 1.06 - var(--peg));
    --clue: min(var(--row) * 0.8, var(--pitch) * 0.82);
    --felt-padding: 0.375rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    width: var(--width);
    margin-inline: auto;
  }

  /* The replay's controls, below, must not move from step to step. */
  .replaying {
    min-height: calc(var(--row) * 11 + 4.5rem);
  }

  h2 {
    font-size: var(--text-l);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>

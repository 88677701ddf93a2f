<script lang="ts">
  import type { AdagramsHint } from "#engines/adagrams/index.ts";
  import type { Move, View } from "#rules/adagrams/game.ts";
  import * as t from "#text/adagrams-board";
  import OptionsNote from "../common/OptionsNote.svelte";
  import { focusNext } from "../common/focus.ts";

  import NextRound from "../common/NextRound.svelte";
  import { onChange } from "../common/watch.svelte.ts";
  import type { BoardProps } from "../game-ui.ts";
  import RoundResult from "./RoundResult.svelte";
  import Turn from "./Turn.svelte";
  import { hasBegun } from "./words.ts";

  const props: BoardProps<View, Move, AdagramsHint> = $props();
  const { view, seat, names, outcome, replaying, hint } = $derived(props);

  /** How many rounds' results have been put away. */
  let dismissed = $state(0);
  let board = $state<HTMLElement>();

  const rounds = $derived(view.past.map((round, index) => ({ round, number: index + 1 })));
  const isUnderWay = $derived(hasBegun(view, seat) || (replaying && view.done.includes(true)));
  const isPlayedOut = $derived(view.past.length === view.round);
  const isBetweenRounds = $derived(
    !isUnderWay && outcome === null && !hint && (replaying || dismissed < rounds.length),
  );
  const shown = $derived(isPlayedOut || isBetweenRounds ? rounds.at(-1) : undefined);

  onChange(
    () => shown?.number,
    () => replaying || outcome !== null || void focusNext(board),
  );
</script>

<div class={["board", { replaying }]} bind:this={board}>
  {#if shown}
    {#key shown.number}
      <RoundResult {...shown} {names} options={view.options} totals={view.totals} />
    {/key}
    {#if !isPlayedOut && !replaying}
      <NextRound
        seat={props.seat}
        opensAt={props.opensAt}
        onclick={() => {
          dismissed = rounds.length;
          props.onresultread?.(dismissed);
        }}
      >
        {t.nextRound({ round: view.round })}
      </NextRound>
    {/if}
  {:else}
    <OptionsNote game="adagrams" options={view.options} />
    {#key `${view.round} ${replaying || seat}`}
      <Turn {...props} />
    {/key}
  {/if}
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
  }

  /* The replay's controls, below, must not move from step to step. */
  .replaying {
    min-height: min(var(--board-height), 14rem + 44cqi);
  }
</style>

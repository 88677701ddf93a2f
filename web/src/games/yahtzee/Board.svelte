<script lang="ts">
  import { untrack } from "svelte";
  import type { YahtzeeHint } from "#engines/yahtzee/index.ts";
  import { itemAt, range } from "#rules/lists.ts";
  import { CATEGORIES, CATEGORY_NAMES, DICE, ROLLS_PER_TURN } from "#rules/yahtzee/categories.ts";
  import type { Category } from "#rules/yahtzee/categories.ts";
  import type { Move, View } from "#rules/yahtzee/game.ts";
  import { fillBox, turnsTaken } from "#rules/yahtzee/sheet.ts";
  import * as t from "#text/yahtzee-board";
  import { playSound } from "#web/platform/browser/sounds.svelte.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Confirm from "#web/ui/Confirm.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
  import Felt from "../common/Felt.svelte";
  import { focusNext } from "../common/focus.ts";
  import { shortcuts } from "../common/keys.ts";

  import Prompt from "../common/Prompt.svelte";
  import { nameOf } from "../common/seats.ts";
  import { onChange } from "../common/watch.svelte.ts";
  import type { BoardProps } from "../game-ui.ts";

  import { needlessZero, offersFor } from "./offers.ts";
  import ScoreSheet from "./ScoreSheet.svelte";
  import ThrowKey from "./ThrowKey.svelte";
  import Tray from "./Tray.svelte";
  import { isMidTurn, latestScorer } from "./turns.ts";
  import { caption, tipFor } from "./wording.ts";

  const props: BoardProps<View, Move, YahtzeeHint> = $props();
  const { view, seat, names, outcome, active, busy, replaying, hint, play } = $derived(props);

  const midTurn = $derived(isMidTurn(view));
  /** Whose sheet is on the table. */
  const owner = $derived.by(() => {
    if (replaying) return midTurn ? view.turn : latestScorer(view);
    return outcome ? (seat ?? outcome.winners[0] ?? 0) : view.turn;
  });
  const sheet = $derived(itemAt(view.sheets, owner));
  const taken = $derived(turnsTaken(view, owner));
  const offers = $derived(midTurn ? offersFor(sheet, view.dice) : []);
  const lastTurn = $derived(view.latestTurns[outcome || replaying ? owner : latestScorer(view)]);
  const roll = $derived((midTurn ? view : lastTurn)?.rolls.at(-1));
  /** Names the throw whose dice are on the table; empty between turns. */
  const throwId = $derived(midTurn ? `${owner} ${taken} ${view.rollsLeft}` : "");

  let kept = $state.raw(untrack(() => keptBeforeReload() ?? ((midTurn && roll?.keep) || [])));
  let thrown = $state.raw<number[]>([]);
  let throws = $state(0);
  let flight = $state<"none" | "waiting" | "sent">("none");
  let error = $state<string | null>(null);
  let doubt = $state.raw<{ category: Category; reason: string } | null>(null);
  let board = $state<HTMLElement>();

  const flying = $derived(flight !== "none");
  const isFree = $derived(active && !busy && !flying);
  const isAlone = $derived(names.length === 1);
  const throwsLeft = $derived(isAlone && !midTurn ? ROLLS_PER_TURN : view.rollsLeft);
  const canThrow = $derived(
    active && throwsLeft > 0 && taken < CATEGORIES.length && (isAlone || !busy),
  );
  const canKeep = $derived(isFree && midTurn && throwsLeft > 0);
  const advice = $derived(hint?.options[0]?.move);

  onChange(
    () => throwId,
    () => {
      kept = (midTurn && roll?.keep) || [];
      thrown = midTurn ? range(DICE).filter((position) => !kept.includes(position)) : [];
      [error, doubt] = [null, null];
      if (midTurn) [throws, flight] = [throws + 1, "none"];
      if (midTurn && !active) playSound("roll");
      if (active && (!midTurn || throwsLeft === 0)) void focusNext(board);
    },
  );

  onChange(
    () => active && !busy && !midTurn,
    (isReady) => isReady && void focusNext(board),
  );

  // The dice leave the hand at once, even if the last score is still on its way.
  $effect(() => {
    if (flight === "waiting" && !busy) void untrack(sendThrow);
  });

  function keptBeforeReload(): number[] | undefined {
    const draft = props.draft?.read();
    return Array.isArray(draft) ? range(DICE).filter((die) => draft.includes(die)) : undefined;
  }

  function throwDice(): void {
    if (!canThrow || flying) return;
    flight = "waiting";
    playSound("roll");
  }

  async function sendThrow(): Promise<void> {
    flight = active ? "sent" : "none";
    if (active) error = await play({ type: "roll", keep: kept });
    if (error !== null) flight = "none";
  }

  function toggle(position: number): void {
    if (isFree && !canKeep) error = midTurn ? t.noThrowsChoose() : t.throwFirst();
    if (!canKeep) return;
    const isKept = kept.includes(position);
    kept = range(DICE).filter((other) => (other === position ? !isKept : kept.includes(other)));
    props.draft?.write(kept);
    playSound("tap");
  }

  function choose(category: Category): void {
    if (!isFree) return;
    const offer = offers.find((offered) => offered.category === category);
    const reason = offer && needlessZero(offer, offers, throwsLeft);
    if (reason) doubt = { category, reason };
    else if (offer) void score(category);
    else {
      const filled = fillBox(sheet, category, view.dice);
      error = midTurn && !filled.ok ? filled.refusal.detail : t.throwFirst();
    }
  }

  async function score(category: Category): Promise<void> {
    playSound(view.choices[category] ? "good" : "bad");
    error = await play({ type: "score", category });
  }

  function onKey(key: string, event: KeyboardEvent): void {
    if (event.repeat) return;
    if (/^[tr]$/i.test(key)) throwDice();
    if (!/^[1-5]$/.test(key) || !canKeep) return;
    toggle(Number(key) - 1);
    announce(t.dieToggled({ number: Number(key), isKept: kept.includes(Number(key) - 1) }));
  }
</script>

<div class={["board", { replaying }]} bind:this={board} {@attach shortcuts(onKey)}>
  <Felt>
    <Tray
      dice={roll?.dice ?? []}
      {kept}
      {thrown}
      {throws}
      {flying}
      {canKeep}
      spent={(view.rolls.length === 0 && !replaying && !outcome) || (isAlone && active && !midTurn)}
      advised={advice?.type === "roll" ? advice.keep : []}
      ontoggle={toggle}
    />
    <div class="controls">
      <Prompt
        game="yahtzee"
        {error}
        tip={active && taken < 2 ? tipFor(view) : null}
        learnt={active && taken >= 2}
      >
        <WithNames text={caption(props, owner)} {names} />
      </Prompt>
      {#if seat !== null && !outcome && !replaying}
        <ThrowKey {throwsLeft} kept={kept.length} {canThrow} {flying} onclick={throwDice} />
      {/if}
    </div>
  </Felt>
  <ScoreSheet
    {sheet}
    seat={owner}
    name={nameOf(props, owner)}
    turn={midTurn || (throwsLeft > 0 && !replaying)
      ? Math.min(taken + 1, CATEGORIES.length)
      : Math.max(taken, 1)}
    offers={flying ? [] : offers}
    canChoose={active}
    latest={midTurn ? undefined : view.latestTurns[owner]?.category}
    focused={active && throwsLeft === 0 ? offers[0]?.category : undefined}
    toBeat={props.toBeat}
    {hint}
    onchoose={choose}
  />
</div>

<Confirm
  bind:open={() => doubt !== null, () => (doubt = null)}
  title={doubt ? t.zeroQuestion({ box: CATEGORY_NAMES[doubt.category]() }) : ""}
  confirmLabel={t.scoreZero()}
  cancelLabel={t.goBack()}
  onconfirm={() => void (doubt && score(doubt.category))}
>
  <p>{doubt?.reason}</p>
</Confirm>

<style>
  .board {
    /* The dice, their button and every box fit the screen together. */
    --die: clamp(2.5rem, min(15cqi, var(--board-height) * 0.125), 5.75rem);
    --line-height: clamp(
      var(--least-line, 2.25rem),
      (var(--board-height) - var(--die) * 1.55 - 6.5rem) / 7.85,
      3.5rem
    );
    --felt-padding: clamp(0.375rem, 1.6cqi, 0.75rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  /* Nothing is tapped in a replay, so its lines may close up to leave room for its controls. */
  .replaying {
    --least-line: 1.75rem;
    --pattern-display: none;
  }

  .controls {
    --key-width: clamp(8.25rem, 32cqi, 14rem);
    --key-padding: var(--space-2);
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: 1fr;
    align-items: center;
    gap: var(--space-2);
    min-height: 3.375rem;
    padding: 0 var(--space-1);
  }

  /* On an upright phone the dice lie under the sheet, by the thumb. */
  @media (width < 44rem) and (orientation: portrait) {
    .board > :global(.felt) {
      order: 1;
    }
  }

  /* On its side, they lie beside it. */
  @media (width >= 36rem) and (height < 30rem) {
    .board {
      --die: min(6.2cqi, 3rem);
      --line-height: max(2rem, (var(--board-height) - 0.75rem) / 7.85);
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      align-items: end;
      gap: var(--space-2);
    }

    .controls {
      --key-width: 100%;
      grid-auto-flow: row;
    }
  }
</style>

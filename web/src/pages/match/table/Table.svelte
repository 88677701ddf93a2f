<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Hint } from "#engines";
  import type { AnyMove, Departures } from "#rules";
  import type { Position } from "#web/games/game-ui.ts";
  import { announce } from "#web/lib/announcer.svelte.ts";
  import { describeMatch } from "#web/lib/match-text.ts";
  import { resource } from "#web/lib/resource.svelte.ts";
  import { router } from "#web/lib/router.svelte.ts";
  import Head from "#web/ui/Head.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import { loadReplay } from "../replay/load.ts";
  import Result from "../result/Result.svelte";
  import { isShared, ownSeat } from "../seating.ts";
  import { headline, turnText } from "../wording.ts";
  import { commentOn } from "./commentary.svelte.ts";
  import HandOver from "./HandOver.svelte";
  import HintText from "./HintText.svelte";
  import Layout from "./Layout.svelte";
  import Players from "./Players.svelte";
  import StatusLine from "./StatusLine.svelte";
  import Tools from "./Tools.svelte";

  const { live, position }: { live: LiveMatch; position: Position } = $props();

  const { ui, playback } = $derived(live);
  const { match } = $derived(playback);
  const { view, seat, names, toMove, outcome } = $derived(position);
  const me = $derived(ownSeat(match));
  const title = $derived(describeMatch(match).title);
  const wasOver = untrack(() => outcome !== null);

  const isReviewing = $derived(outcome !== null && router.query.has("review"));
  const isReplaying = $derived(isReviewing || (outcome !== null && router.query.has("replay")));
  const replay = resource(async () =>
    isReplaying
      ? untrack(() => loadReplay(match.id, { ui, names, isReviewing: () => isReviewing }))
      : undefined,
  );
  const replayer = $derived(isReplaying ? replay.value?.replayer : undefined);
  const shown = $derived(replayer?.moment.position ?? position);

  // A visit that begins at a replay doesn't show the end first, only to jump to the start.
  let isWaiting = $state(untrack(() => isReplaying));
  $effect(() => {
    if (!replay.loading) isWaiting = false;
  });

  /** The seat that last said that it has the device. */
  let holder = $state<number | null>(null);
  const isMyMove = $derived(seat !== null && toMove.includes(seat));
  const isCovered = $derived(
    seat !== null &&
      seat !== holder &&
      isMyMove &&
      isShared(match) &&
      ui.handsOver?.(view, seat) === true,
  );
  const isActive = $derived(!isCovered && (isMyMove || (live.busy && !playback.isCatchingUp)));
  const hasLeft = $derived((view as Departures).departed.some((gone) => gone.seat === seat));

  let advice = $state.raw<{ view: object; hint: Hint }>();
  const ownHint = $derived(advice?.view === view ? advice.hint : null);
  const hint = $derived(replayer ? replayer.hint : ownHint);

  const standing = $derived(outcome ? headline(position, me) : turnText(position, me));
  const status = $derived.by(() => {
    if (replayer) return replayer.moment.caption;
    return seat === null && !outcome ? `Watching · ${standing}` : standing;
  });

  let boardRoom = $state<HTMLElement>();

  commentOn(() => ({ ui, match, position }));

  // Play starts from the board: as the page opens, and on each side of a hand-over.
  $effect(() => {
    void isCovered;
    if (!wasOver && boardRoom) void tick().then(focusBoard);
  });

  $effect(() => {
    if (!isCovered) holder = seat;
  });

  function focusBoard(): void {
    const target = boardRoom?.querySelector<HTMLElement>(
      ":scope > :not([hidden]) [data-autofocus]",
    );
    if (boardRoom?.querySelector("dialog[open]")) return;
    const isTouch = matchMedia("(pointer: coarse)").matches;
    target?.focus({ preventScroll: true, focusVisible: isTouch ? false : undefined });
  }

  function play(move: AnyMove): Promise<string | null> {
    playback.predict(move);
    return live.play(move);
  }

  function advise(given: Hint): void {
    advice = { view, hint: given };
    announce(given.text);
    focusBoard();
  }
</script>

<Head
  title={[outcome ? "" : `${isMyMove ? "● " : ""}${standing}`, title].filter(Boolean).join(" · ")}
  description="A game of {title} on Parlour, to play, watch or replay."
/>

<Layout {title} {isReplaying} {isReviewing} {isWaiting}>
  {#snippet tools()}
    <Tools {live} resigner={seat === null || outcome || hasLeft ? undefined : names[seat]} />
  {/snippet}

  {#snippet above()}
    <HintText {hint}><Players {ui} position={shown} {me} /></HintText>
    <StatusLine {live} text={status} {isMyMove} isCaption={isReplaying}>
      {#if match.hints && seat !== null && !outcome}
        <Lazy load={() => import("#web/analysis/HintButton.svelte")}>
          {#snippet children(HintButton)}<HintButton
              game={match.game}
              {view}
              {seat}
              disabled={!isMyMove || live.busy}
              onhint={advise}
            />{/snippet}
        </Lazy>
      {/if}
    </StatusLine>
  {/snippet}

  {#snippet board()}
    <div bind:this={boardRoom}>
      {#if isCovered && seat !== null}
        <HandOver {seat} name={names[seat] ?? ""} onready={() => (holder = seat)} />
      {/if}
      <div data-board hidden={isCovered}>
        <ui.Board
          {...shown}
          active={isActive}
          busy={live.busy}
          replaying={isReplaying}
          {hint}
          {play}
        />
      </div>
    </div>
  {/snippet}

  {#snippet controls()}
    {#if isReplaying}
      <Loaded of={replay} rows={1}>
        {#snippet children({ Controls, replayer })}
          <Controls {replayer} {match} {isReviewing} />
        {/snippet}
      </Loaded>
    {/if}
  {/snippet}

  {#snippet below()}
    {#if isReviewing && replayer}
      <Lazy load={() => import("#web/analysis/Review.svelte")}>
        {#snippet children(Review)}<Review
            record={replayer.record}
            {names}
            seat={match.seat ?? match.seats.findIndex(({ kind }) => kind === "human")}
            {me}
            onshow={replayer.show}
          />{/snippet}
      </Lazy>
    {/if}
    {#if outcome}
      <Result {live} {position} isFresh={!wasOver} />
    {:else if seat === null}
      <Lazy load={() => import("./Watching.svelte")}>
        {#snippet children(Watching)}<Watching />{/snippet}
      </Lazy>
    {/if}
    {#if ui.Ledger && !isReviewing}
      <div data-ledger><ui.Ledger {...shown} /></div>
    {/if}
  {/snippet}
</Layout>

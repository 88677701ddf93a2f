<script lang="ts">
  import { tick, untrack } from "svelte";
  import { page } from "$app/state";
  import type { Hint } from "#engines";
  import { isLocalId } from "#referee/ids.ts";
  import { hasRemoteSeat } from "#referee/seats.ts";
  import type { Departures } from "#rules";
  import * as t from "#text/table";
  import { noteHint } from "#web/coach/hints-used.ts";
  import type { Position } from "#web/games/game-ui.ts";
  import { canInstall } from "#web/platform/browser/install.svelte.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { SITE_NAME } from "#web/platform/site.ts";
  import { describeMatch } from "#web/play/match-text.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Head from "#web/ui/Head.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import { presses } from "#web/ui/presses/guard.ts";
  import { watchLastCall } from "./live/last-call.svelte.ts";
  import type { LiveMatch } from "./live/live-match.svelte.ts";
  import { commentOn } from "./parts/commentary.svelte.ts";
  import Fairness from "./parts/Fairness.svelte";
  import HandOver from "./parts/HandOver.svelte";
  import HintText from "./parts/HintText.svelte";
  import Layout from "./parts/Layout.svelte";
  import MatchButtons from "./parts/MatchButtons.svelte";
  import Notices from "./parts/Notices.svelte";
  import { keepOwnRecord } from "./parts/own-record.svelte.ts";
  import Players from "./parts/Players.svelte";
  import StatusLine from "./parts/StatusLine.svelte";
  import { loadReplay } from "./replay/load.ts";
  import Result from "./result/Result.svelte";
  import { isOneDevice, isSlowGame, ownSeat } from "./seating.ts";
  import { headline, turnText } from "./wording.ts";

  const { live, position }: { live: LiveMatch; position: Position } = $props();

  const { ui, playback } = $derived(live);
  const { match } = $derived(playback);
  const { view, seat, names, toMove, outcome } = $derived(position);
  const me = $derived(ownSeat(match));
  const title = $derived(describeMatch(match).title);
  const wasOver = untrack(() => outcome !== null);

  const isReviewing = $derived(outcome !== null && page.url.searchParams.has("review"));
  const isReplaying = $derived(
    isReviewing || (outcome !== null && page.url.searchParams.has("replay")),
  );
  const replay = resource(async () =>
    isReplaying
      ? untrack(() => loadReplay(live, { ui, names, isReviewing: () => isReviewing }))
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
  /** How many rounds' results have been put away. Everyone reads one before the device passes on. */
  let resultsRead = $state(0);
  const isReadingResult = $derived((ui.resultOnShow?.(view, seat) ?? 0) > resultsRead);
  const isCovered = $derived(
    seat !== null &&
      !isReadingResult &&
      seat !== holder &&
      isMyMove &&
      isOneDevice(match) &&
      ui.handsOver?.(view, seat) === true,
  );
  const isActive = $derived(!isCovered && (isMyMove || (live.busy && !playback.isCatchingUp)));
  const hasLeft = $derived((view as Departures).departed.some((gone) => gone.seat === seat));

  let advice = $state.raw<{ view: object; hint: Hint }>();
  const ownHint = $derived(advice?.view === view ? advice.hint : null);
  const hint = $derived(replayer ? replayer.hint : ownHint);

  const standing = $derived(outcome ? headline(position, me, ui) : turnText(position, me));
  const status = $derived.by(() => {
    if (replayer) return replayer.moment.caption;
    return seat === null && !outcome ? `${t.watching()} · ${standing}` : standing;
  });

  const opensAt = $derived.by(() => {
    const latest = live.latest.status;
    if (latest.phase !== "playing" || !latest.clockStartsAt || latest.heldFor) return undefined;
    return performance.now() + Date.parse(latest.clockStartsAt) - live.referee.now();
  });

  let boardRoom = $state<HTMLElement>();

  const lastCall = watchLastCall(() => live);

  commentOn(() => ({ ui, match, position }));
  keepOwnRecord(() => ({ ui, match, position }));

  // Play starts from the board: as the page opens, and on each side of a hand-over.
  $effect(() => {
    void isCovered;
    if (!wasOver && boardRoom) void tick().then(focusBoard);
  });

  $effect(() => {
    if (!isCovered && !isReadingResult) holder = seat;
  });

  $effect(() => {
    if (!live.busy) presses.release();
  });

  function focusBoard(): void {
    const target = boardRoom?.querySelector<HTMLElement>(
      ":scope > :not([hidden]) [data-autofocus]",
    );
    if (boardRoom?.querySelector("dialog[open]")) return;
    const isTouch = matchMedia("(pointer: coarse)").matches;
    target?.focus({ preventScroll: true, focusVisible: isTouch ? false : undefined });
  }

  function takeDevice(): void {
    holder = seat;
    presses.settle();
  }

  function advise(given: Hint): void {
    advice = { view, hint: given };
    noteHint(match);
    announce(given.text);
    focusBoard();
  }
</script>

<Head
  title={[outcome ? "" : `${isMyMove ? "● " : ""}${standing}`, title].filter(Boolean).join(" · ")}
  description={t.description({ title, site: SITE_NAME })}
/>

<Layout {title} {isReplaying} {isReviewing} {isWaiting}>
  {#snippet tools()}
    <MatchButtons {live} resigner={seat === null || outcome || hasLeft ? undefined : names[seat]} />
  {/snippet}

  {#snippet above()}
    <HintText {hint}><Players {ui} position={shown} {me} /></HintText>
    <StatusLine {live} text={status} {names} {isMyMove} isCaption={isReplaying}>
      {#if live.referee.undo && match.practice && !isOneDevice(match) && !isReplaying}<Lazy
          load={() => import("./parts/Undo.svelte")}
          {live}
        />{/if}
      {#if match.hints && seat !== null && !outcome}
        <Lazy
          load={() => import("#web/coach/HintButton.svelte")}
          game={match.game}
          {view}
          {seat}
          disabled={!isMyMove || live.busy}
          onhint={advise}
        />
      {/if}
      {#if match.seat !== null && hasRemoteSeat(match)}
        <Lazy load={() => import("./social/React.svelte")} {live} />
      {/if}
    </StatusLine>
    <Notices {live} />
  {/snippet}

  {#snippet board()}
    <div bind:this={boardRoom}>
      {#if isCovered && seat !== null}
        <HandOver {seat} name={names[seat] ?? ""} onready={takeDevice} />
      {/if}
      <div data-board hidden={isCovered}>
        <ui.Board
          {...shown}
          active={isActive}
          busy={live.busy}
          replaying={isReplaying}
          {opensAt}
          goal={match.daily && match.seat !== null ? ui.dailyGoal?.() : undefined}
          toBeat={match.toBeat}
          {hint}
          isLastCall={lastCall.isNow}
          draft={{ read: () => live.draft, write: (value) => (live.draft = value) }}
          onresultread={(round) => (resultsRead = round)}
          play={live.play}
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
      <Lazy load={() => import("./replay/MatchReview.svelte")} {match} {replayer} />
    {/if}
    {#if outcome}
      <Result {live} {position} isFresh={!wasOver} />
      {#if !wasOver && canInstall()}<Lazy load={() => import("./parts/InstallOffer.svelte")} />{/if}
      {#if match.ranked && seat !== null && !isReplaying}
        <Lazy load={() => import("#web/session/recovery/KeepPlayer.svelte")} />
      {/if}
    {:else if seat === null}
      <Lazy load={() => import("./parts/ClaimSeat.svelte")} />
    {:else if isSlowGame(match)}
      <Lazy load={() => import("#web/session/push/PushOffer.svelte")} label={t.tellMyMove()} />
    {/if}
    {#if ui.Ledger && !isReviewing}
      <div data-ledger><ui.Ledger {...shown} /></div>
    {/if}
    {#if !isLocalId(match.id)}
      <Fairness {match} />
    {/if}
  {/snippet}
</Layout>

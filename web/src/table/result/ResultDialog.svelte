<!-- One score, one comparison and one next step. The rest is behind More. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { hasRemoteSeat } from "#referee/seats.ts";
  import * as t from "#text/result";
  import { coach } from "#web/coach/coaching.svelte.ts";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import { cardOf } from "#web/games/cards.ts";
  import type { Position, Summary } from "#web/games/game-ui.ts";
  import { scoringOf } from "#web/games/scoring.ts";
  import { playSound } from "#web/platform/browser/sounds.svelte.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { loadToday } from "#web/standings/daily/load.ts";
  import { isRoundStreak } from "#web/standings/daily/milestones.ts";
  import { scorePhrase } from "#web/standings/score-phrase.ts";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import { ownSeat } from "../seating.ts";
  import { headline, isTriumph } from "../wording.ts";
  import Comparison from "./Comparison.svelte";
  import DailyResult from "./DailyResult.svelte";
  import PlayAgain from "./PlayAgain.svelte";
  import ResultIcon from "./ResultIcon.svelte";
  import Scores from "./Scores.svelte";
  import ShareResult from "./ShareResult.svelte";

  interface Props {
    live: LiveMatch;
    position: Position;
    summary: Summary;
    isFresh: boolean;
    onclose: () => void;
  }

  const { live, position, summary, isFresh, onclose }: Props = $props();

  const { ResultNote, ResultPicture } = $derived(live.ui);
  const { match } = $derived(live.playback);
  const { outcome, names } = $derived(position);
  const hasWon = $derived(outcome?.winners.some((seat) => match.seats[seat]?.mine) === true);
  const celebrates = $derived(hasWon && isTriumph(position, live.ui));
  const me = $derived(ownSeat(match));
  const isAlone = $derived(names.length === 1);
  const { scoreText } = $derived(cardOf(match.game));

  const score = $derived.by(() => {
    if (match.daily?.score !== undefined)
      return scoringOf(match.game).day.phrase(match.daily.score);
    return isAlone && (hasWon || !summary.text) && scoreText?.(outcome?.scores[0] ?? 0);
  });
  /** A game that was lost needs its words, since they say what the code was. */
  const leadsWithWords = $derived(!score || !hasWon);
  const isRanked = $derived(match.boards.length > 0);
  /** With no board and no score to beat, the game's own note is the comparison. */
  const leadsWithNote = $derived(isAlone && !isRanked && match.toBeat === undefined);

  const dailyDay = $derived(match.daily?.day);
  const day = resource(async () => (dailyDay ? loadToday() : undefined));
  // An attempt may end after its day has, and then today's figures are not its own.
  const today = $derived(day.value?.day === dailyDay ? day.value : undefined);

  let showsMore = $state(false);

  // It is worked out even if nobody looks, since it feeds the journal of mistakes.
  const review = resource(async () => {
    const [seat, latest] = [me, untrack(() => live.latest)];
    if (seat === null) return undefined;
    return coach(latest, await live.referee.record(latest.id), seat).review;
  });

  onMount(() => {
    if (isFresh && celebrates) playSound("win");
  });
</script>

{#snippet words()}
  {#if summary.text}<p><WithMeanings text={summary.text} words={summary.words} {names} /></p>{/if}
{/snippet}

{#snippet note()}
  {#if ResultNote}<ResultNote {...position} matchId={match.id} />{/if}
{/snippet}

{#snippet story()}
  {#if !leadsWithWords}{@render words()}{/if}
  {#if !leadsWithNote}{@render note()}{/if}
{/snippet}

<Dialog open title={headline(position, me, live.ui)} {names} alert centred {onclose}>
  {#snippet picture()}<div class="picture" data-result>
      <ResultIcon hasWon={celebrates} celebrates={isFresh} />{#if ResultPicture}<ResultPicture
          {...position}
        />{/if}
    </div>{/snippet}
  <div class="story stack">
    {#if score}<p class="display total">{score}</p>{/if}
    {#if leadsWithWords}{@render words()}{/if}
    {#if leadsWithNote}{@render note()}{/if}
    {#if isRanked && match.seat !== null}
      <Comparison {match} />
    {:else if match.toBeat !== undefined && isAlone}
      <p data-comparison>
        {t.scoreToBeat({
          isTie: outcome?.scores[0] === match.toBeat,
          score: scorePhrase(match, match.toBeat),
        })}
      </p>
    {/if}
  </div>
  {#if scoreText && !isAlone && !live.ui.roles}<Scores {position} {scoreText} />{/if}
  {#snippet actions()}
    <div class="next stack">
      {#if match.daily}
        <DailyResult {match} {today} />
      {:else}
        <PlayAgain {live} autofocus />
      {/if}
      <div class="others">
        <ShareResult {live} />
        <Button icon="down" aria-expanded={showsMore} onclick={() => (showsMore = !showsMore)}>
          {t.more()}
        </Button>
      </div>
      {#if showsMore}
        <Lazy
          load={() => import("./Details.svelte")}
          {match}
          {story}
          review={me === null ? undefined : review}
          hasLost={!hasWon && !isAlone && outcome?.winners.length !== 0}
        />
      {/if}
      {#if hasRemoteSeat(match)}
        <Lazy load={() => import("../social/React.svelte")} {live} isLabelled />
      {/if}
      {#if today && (today.streak.current === 1 || isRoundStreak(today.streak))}
        <Lazy load={() => import("#web/session/recovery/KeepPlayer.svelte")} />
      {/if}
    </div>
  {/snippet}
</Dialog>

<style>
  .picture {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
  }

  .story {
    --gap: var(--space-1);
    margin-top: calc(-1 * var(--space-1));
  }

  .total {
    color: var(--accent);
    font-size: 2rem;
  }

  .next {
    --gap: 0.625rem;
  }

  .others {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  .others :global([aria-expanded="true"] svg) {
    rotate: 180deg;
  }
</style>

<script lang="ts">
  import { onMount } from "svelte";
  import { hasRemoteSeat } from "#referee/seats.ts";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import { cardOf } from "#web/games/cards.ts";
  import type { Position, Summary } from "#web/games/game-ui.ts";
  import { scoringOf } from "#web/games/scoring.ts";
  import { playSound } from "#web/platform/browser/sounds.svelte.ts";
  import Dialog from "#web/ui/Dialog.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import { ownSeat } from "../seating.ts";
  import { headline, isTriumph } from "../wording.ts";
  import Assessment from "./Assessment.svelte";
  import ChallengeFriend from "./ChallengeFriend.svelte";
  import PlayAgain from "./PlayAgain.svelte";
  import Ranking from "./Ranking.svelte";
  import ResultIcon from "./ResultIcon.svelte";
  import ReviewLinks from "./ReviewLinks.svelte";
  import Scores from "./Scores.svelte";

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
  const { scoreText } = $derived(cardOf(match.game));
  const total = $derived(names.length === 1 && scoreText?.(outcome?.scores[0] ?? 0));
  const dailyScore = $derived(match.daily?.score);

  onMount(() => {
    if (isFresh && celebrates) playSound("win");
  });
</script>

<Dialog open title={headline(position, me, live.ui)} alert centred {onclose}>
  {#snippet picture()}<div class="picture">
      <ResultIcon hasWon={celebrates} celebrates={isFresh} />{#if ResultPicture}<ResultPicture
          {...position}
        />{/if}
    </div>{/snippet}
  <div class="story stack">
    {#if total && !summary.statesTotal && (hasWon || !summary.text)}
      <p class="display total">{total}</p>
    {/if}
    {#if summary.text}<p><WithMeanings text={summary.text} words={summary.words} /></p>{/if}
    {#if dailyScore !== undefined}
      <p class="muted">Your daily score: <b>{scoringOf(match.game).day.phrase(dailyScore)}</b></p>
    {/if}
    {#if ResultNote}<ResultNote {...position} matchId={live.playback.match.id} />{/if}
  </div>
  {#if scoreText && names.length > 1 && !live.ui.roles}<Scores {position} {scoreText} />{/if}
  {#if me !== null}<Assessment {live} seat={me} />{/if}
  <Ranking {match} hasLost={!hasWon && names.length > 1 && outcome?.winners.length !== 0} />
  {#snippet actions()}
    <div class="next stack">
      {#if match.daily}
        <Lazy load={() => import("./DailyResult.svelte")} {match} />
      {:else}
        <PlayAgain {live} autofocus />
      {/if}
      <ChallengeFriend {match} />
      <ReviewLinks id={match.id} />
      {#if hasRemoteSeat(match)}
        <Lazy load={() => import("../social/React.svelte")} {live} isLabelled />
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
</style>

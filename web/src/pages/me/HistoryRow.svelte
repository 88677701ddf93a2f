<script lang="ts">
  import type { MatchSummary } from "#api";
  import { hasLeft } from "#api/matches/turns.ts";
  import { hasRemoteSeat } from "#referee/seats.ts";
  import * as common from "#text/common";
  import * as t from "#text/me";
  import { cardOf } from "#web/games/cards.ts";
  import { scoringOf } from "#web/games/scoring.ts";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { api } from "#web/platform/api.ts";
  import { localDateText } from "#web/platform/format/dates.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { describeMatch, othersIn } from "#web/play/match-text.ts";
  import { openMatch } from "#web/play/start.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import WithNames from "#web/ui/WithNames.svelte";

  const { match }: { match: MatchSummary } = $props();

  const { id, game, seats, status, daily, createdAt } = $derived(match);
  const { title, opponents, state: outcome } = $derived(describeMatch(match));
  const wasPlayed = $derived(status.phase === "over" && status.reason !== "cancelled");

  /** With no one rival to have beaten, "Finished" adds nothing to a score. */
  const scoreSaysAll = $derived(
    status.phase === "over" &&
      status.reason === "finished" &&
      (seats.length === 1 || seats.filter(({ mine }) => mine).length > 1),
  );

  const score = $derived.by(() => {
    if (daily?.score !== undefined) return scoringOf(game).day.phrase(daily.score);
    if (status.phase !== "over") return undefined;
    const seat = seats.findIndex(({ mine }) => mine);
    const own = status.scores[seat];
    const { failure } = scoringOf(game);
    // Such a game's score is a count only for a seat that succeeded.
    if (failure && !status.winners.includes(seat)) {
      if (seats.length > 1) return undefined;
      return scoreSaysAll ? t.unsolved() : failure.text();
    }
    return own === undefined || (failure && own === 0) ? undefined : cardOf(game).scoreText?.(own);
  });

  const result = $derived(score ? (scoreSaysAll ? score : `${outcome}, ${score}`) : outcome);

  const date = $derived(localDateText(createdAt));

  /** A player who has been deleted or hidden has no name. */
  const hasRival = $derived(wasPlayed && hasRemoteSeat(match) && seats.every(({ name }) => name));
  const again = action(async () => openMatch(await api.rematch(id)));
</script>

<li data-game={game}>
  <div>
    <p><a href={linkTo(`/match/${id}`)}>{title}</a> <span>{result}</span></p>
    <p class="small muted">
      <time datetime={createdAt}>{date}</time> · <WithNames
        text={opponents}
        names={othersIn(match)}
      />{match.ranked ? "" : ` · ${t.unranked()}`}
    </p>
    {#if hasRival}
      <span class="again">
        <Button
          size="small"
          variant="quiet"
          icon="repeat"
          busy={again.busy}
          aria-label={t.playAgainWith({ title, opponents })}
          onclick={() => again.run()}
        >
          {t.playAgain()}
        </Button>
      </span>
      <FieldError error={again.error} />
    {/if}
  </div>
  {#if wasPlayed}
    <Button size="small" href="/match/{id}?review" aria-label={t.reviewGame({ title, date })}>
      {common.review()}
    </Button>
  {:else if status.phase !== "over" && !hasLeft(match)}
    <Button
      size="small"
      variant="primary"
      href="/match/{id}"
      aria-label={t.resumeGame({ title, date })}
    >
      {t.resume()}
    </Button>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-3);
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  a {
    margin-right: var(--space-1);
    font-weight: 700;
  }

  a:not(:hover) {
    text-decoration: none;
  }

  span {
    display: inline-block;
  }

  .again {
    margin-inline-start: calc(-1 * var(--space-3));
  }
</style>

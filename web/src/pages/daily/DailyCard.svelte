<script lang="ts">
  import type { Daily } from "#api";
  import { DAILY_GOALS } from "#messages/daily.ts";
  import type { GameId } from "#rules";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as common from "#text/common";
  import * as t from "#text/daily-page";
  import { language } from "#text/language";
  import GameArt from "#web/games/GameArt.svelte";
  import { scoringOf } from "#web/games/scoring.ts";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { openMatch } from "#web/play/start.ts";
  import { asPlayer } from "#web/session/session.svelte.ts";
  import { boardPath } from "#web/standings/boards.ts";
  import Milestone from "#web/standings/daily/Milestone.svelte";
  import Share from "#web/standings/share/Share.svelte";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Icon from "#web/ui/Icon.svelte";

  interface Props {
    game: GameId;
    /** Left out while it loads. */
    daily: Daily | undefined;
    /** Whether its score is the player's best yet. */
    isBest: boolean;
    /** The id of the warning that is read out with Start. */
    warningId: string;
  }

  const { game, daily, isBest, warningId }: Props = $props();

  const title = $derived(GAME_TITLES[game]);
  const scoring = $derived(scoringOf(game));
  /** Everyone plays for one board, so the words are English whatever the reader's language. */
  const hasForeignWords = $derived(game === "adagrams" && language() !== "en");
  const start = action(async () => openMatch(await asPlayer(() => api.startDaily(game))));
</script>

<li class="card" data-game={game}>
  <div class="art"><GameArt {game} /></div>
  <h2>{title}</h2>

  <div class="about">
    <!-- Hidden, not removed, so that the card is the same size with a result. -->
    <p class={["small muted", { covered: daily?.state === "done" }]}>
      {DAILY_GOALS[game]()}
      {#if hasForeignWords}<b>{t.englishWords()}</b>{/if}
    </p>
    {#if daily?.state === "done"}
      <div>
        <p class="result">
          <Icon name={daily.reason === "finished" ? "check" : "flag"} />
          <span class="visually-hidden">{t.ending({ reason: daily.reason })}</span>
          {scoring.day.phrase(daily.score)}
        </p>
        {#if isBest}<p class="small">
            <Milestone icon="trophy">{t.personalBest()}</Milestone>
          </p>{/if}
        <a
          class="small"
          href={linkTo(boardPath({ game, period: "today" }))}
          aria-label={t.todaysBoardOf({ title })}
        >
          {t.todaysBoard()}
        </a>
      </div>
    {/if}
  </div>

  <div class="actions">
    {#if daily?.state === "done"}
      <Button href="/match/{daily.matchId}?review" aria-label={t.reviewGame({ title })}>
        {common.review()}
      </Button>
      <Share id={daily.matchId} label={t.shareGame({ title })} />
    {:else if daily?.state === "playing" && !start.busy}
      <span class="badge">{t.underWay()}</span>
      <Button variant="primary" href="/match/{daily.matchId}" aria-label={t.resumeGame({ title })}>
        {t.resume()}
      </Button>
    {:else if daily || start.busy}
      <span class="small muted">{t.oneAttempt()}</span>
      <Button
        variant="primary"
        busy={start.busy}
        aria-label={t.startGame({ title })}
        aria-describedby={warningId}
        onclick={() => start.run()}
      >
        {t.start()}
      </Button>
    {:else}
      <span class="waiting"></span>
    {/if}
  </div>
  {#if start.error}<div class="error"><FieldError error={start.error} /></div>{/if}
</li>

<style>
  li {
    display: grid;
    grid-template:
      "art title" auto "art about" 1fr "actions actions" auto / min(6.75rem, 33%)
      minmax(0, 1fr);
    gap: 0 var(--space-3);
    padding: var(--space-3);
  }

  .art {
    grid-area: art;
    align-self: start;
  }

  h2 {
    grid-area: title;
    font-size: var(--text-l);
  }

  .about {
    display: grid;
    grid-area: about;
    min-height: 4.25rem;
    padding-top: var(--space-1);
  }

  .about > * {
    grid-area: 1 / 1;
  }

  .covered {
    visibility: hidden;
  }

  .result {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--accent);
    font-size: clamp(0.9375rem, 4.4vw, 1rem);
    font-weight: 700;
  }

  .actions {
    display: grid;
    grid-area: actions;
    grid-template-columns: 1fr 1fr;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }

  .actions > span:not(.waiting) {
    justify-self: start;
  }

  .waiting {
    grid-column: 1 / -1;
    height: var(--tap);
    border-radius: var(--radius-m);
    background: color-mix(in srgb, var(--line) 55%, transparent);
    animation: pulse 1.4s ease-in-out infinite;
  }

  .error {
    grid-column: 1 / -1;
    padding-top: var(--space-2);
  }

  @media (width >= 62rem) {
    li {
      grid-template: "art" "title" "about" 1fr "actions" / minmax(0, 1fr);
      padding: var(--space-4);
    }

    h2 {
      padding-top: var(--space-3);
      font-size: 1.5rem;
    }
  }
</style>

<script lang="ts">
  import type { Profile } from "#api";
  import { ceilingText } from "#messages/boards.ts";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import * as common from "#text/common";
  import * as t from "#text/me";
  import GameArt from "#web/games/GameArt.svelte";
  import { scoringOf, type Measure } from "#web/games/scoring.ts";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { dayText } from "#web/platform/format/dates.ts";
  import {
    boardPath,
    isOnSite,
    mainBoardOf,
    ratingText,
    replayPath,
  } from "#web/standings/boards.ts";

  /** Left out while they load. */
  const { bests, dailies }: { [Key in "bests" | "dailies"]: Profile[Key] | undefined } = $props();

  type Best = Profile["bests"][number];

  function measureOf({ game, period }: Best): Measure | undefined {
    return scoringOf(game)[period];
  }
</script>

<ul aria-busy={!bests}>
  {#each GAME_IDS as game (game)}
    {const best = $derived(bests?.find((each) => each.game === game && isOnSite(each)))}
    {const isAverage = $derived(mainBoardOf(game).period === "average")}
    {const daily = $derived(dailies?.find((each) => each.game === game))}
    {const title = $derived(GAME_TITLES[game])}
    <li class="card" data-game={game}>
      <GameArt {game} />
      <div>
        <h3 class="small">{title}</h3>
        {#if best?.rating}
          <p class="display">{t.rated({ rating: best.score })}</p>
          <p class="small muted">{ratingText(best.rating)}</p>
          {#if best.rating.ceiling}<p class="small muted">
              {ceilingText(best.rating.ceiling)}
            </p>{/if}
        {:else if best}
          <p class="display">{measureOf(best)?.phrase(best.score)}</p>
          <p class="small muted">
            {isAverage ? t.yourAverage() : t.yourBest()}
          </p>
        {:else if daily}
          <p class="display">{scoringOf(game).day.phrase(daily.score)}</p>
          <p class="small muted">{t.yourDaily({ day: dayText(daily.day) })}</p>
        {:else}
          <p class="display muted" aria-hidden="true">–</p>
          <p class="small muted">
            {#if bests}{isAverage ? t.noAverage() : t.noRankedResult()}{:else}{t.loading()}{/if}
          </p>
        {/if}
        <p class="links small">
          {#if best}
            <a href={linkTo(replayPath(best))} aria-label={t.replayOf({ title })}>
              {common.replay()}
            </a>
            <a href={linkTo(boardPath(best))} aria-label={t.boardOf({ title })}>{t.board()}</a>
          {:else if bests}
            {#if daily}
              <a href={linkTo(replayPath(daily))} aria-label={t.replayOf({ title })}>
                {common.replay()}
              </a>
            {/if}
            <a href={linkTo(`/play/${game}`)}>{t.playGame({ title })}</a>
          {/if}
        </p>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-3);
  }

  li {
    display: grid;
    grid-template-columns: min(6.75rem, 26%) minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-3) var(--space-2);
  }

  div {
    display: flex;
    flex-direction: column;
    min-height: 5.875rem;
  }

  h3 {
    font-family: inherit;
    font-weight: 700;
  }

  .display {
    font-size: 1.5rem;
  }

  .links {
    display: flex;
    gap: var(--space-4);
    margin-top: auto;
  }

  a {
    padding-block: var(--space-1);
    font-weight: 600;
  }
</style>

<script lang="ts">
  import type { BoardGame } from "#api";
  import { PERIOD_TITLES, gameTitle } from "#messages/boards.ts";
  import * as t from "#text/leaderboard-page";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import {
    arrowFrom,
    BOARD_GAMES,
    boardPath,
    boardsOf,
    hasPassed,
    isOnSite,
    mainBoardOf,
    presentOf,
    type Board,
  } from "#web/standings/boards.ts";
  import Icon from "#web/ui/Icon.svelte";
  import BoardIcon from "./BoardIcon.svelte";

  const { board }: { board: Board } = $props();

  const present = $derived(presentOf(board).period);
  /** A board that only an old address leads to has a tab while it is shown. */
  const tabs = $derived(
    boardsOf(board.game).filter((other) => isOnSite(other) || other.period === present),
  );
  const arrow = $derived(arrowFrom(board));

  /** Keeps the period where the other game offers it. */
  function pathTo(game: BoardGame): string {
    const keepsPeriod = game === board.game || isOnSite({ game, period: present });
    return boardPath(keepsPeriod ? { game, period: board.period } : mainBoardOf(game));
  }
</script>

<div class="stack" data-sveltekit-noscroll data-sveltekit-keepfocus>
  <nav class="games" aria-label={t.game()}>
    {#each BOARD_GAMES as game (game)}
      <a href={linkTo(pathTo(game))} aria-current={game === board.game} data-game={game}>
        <BoardIcon {game} /><span>{gameTitle(game)}</span>
      </a>
    {/each}
  </nav>
  <nav class="tabs periods" aria-label={t.period()}>
    {#each tabs as tab (tab.period)}
      {const isShown = $derived(tab.period === present)}
      {const named = $derived(isShown ? board : tab)}
      <span class={{ shown: isShown, past: hasPassed(named) }}>
        {#if isShown && arrow}
          {const title = $derived(PERIOD_TITLES[arrow.period]())}
          <a class="arrow" href={linkTo(boardPath(arrow))} aria-label={title} {title}>
            <Icon name={hasPassed(board) ? "next" : "back"} />
          </a>
        {/if}
        <a href={linkTo(boardPath(named))} aria-current={isShown && "page"}>
          {PERIOD_TITLES[named.period]()}
        </a>
      </span>
    {/each}
  </nav>
</div>

<style>
  .stack {
    --gap: var(--space-3);
  }

  .games {
    --emblem-width: 3.25rem;
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    border-bottom: 1px solid var(--line);
  }

  .games a {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: var(--space-1) 3px var(--space-3);
    color: var(--ink-soft);
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
  }

  .games a:is(:hover, [aria-current="true"]) {
    --art-scale: 1.08;
    color: var(--ink);
  }

  .games [aria-current="true"]::after {
    content: "";
    position: absolute;
    inset: auto 0 -2px;
    border-top: 4px solid var(--accent);
    border-radius: 2px;
  }

  /* The pictures stand alone, and the page's heading names the one chosen. */
  @media (width < 60rem) {
    .games {
      --emblem-width: min(100%, 5rem);
      grid-auto-columns: minmax(0, 1fr);
    }

    .games span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  .periods span {
    display: flex;
    border-radius: 1.25rem;
  }

  .shown {
    background: var(--sunken);
  }

  .past {
    flex-direction: row-reverse;
  }

  .periods .arrow {
    justify-content: center;
    width: 2.75rem;
    padding: 0;
    color: var(--ink);
  }
</style>

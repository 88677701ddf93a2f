<script lang="ts">
  import type { BoardGame } from "#api";
  import { PERIOD_TITLES, gameTitle } from "#messages/boards.ts";
  import {
    BOARD_GAMES,
    boardPath,
    boardsOf,
    findBoard,
    mainBoardOf,
    type Board,
  } from "#web/standings/boards.ts";
  import BoardIcon from "./BoardIcon.svelte";

  const { board }: { board: Board } = $props();

  /** Keeps the period where the other game has it. */
  function pathTo(game: BoardGame): string {
    return boardPath(findBoard(game, board.period) ?? mainBoardOf(game));
  }
</script>

<div class="stack" data-sveltekit-noscroll data-sveltekit-keepfocus>
  <nav class="games" aria-label="Game">
    {#each BOARD_GAMES as game (game)}
      <a href={pathTo(game)} aria-current={game === board.game} data-game={game}>
        <BoardIcon {game} /><span>{gameTitle(game)}</span>
      </a>
    {/each}
  </nav>
  <nav class="tabs periods" aria-label="Period">
    {#each boardsOf(board.game) as other (other.period)}
      <a href={boardPath(other)} aria-current={other.period === board.period && "page"}>
        {PERIOD_TITLES[other.period]}
      </a>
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

  @media (width < 42rem) {
    .periods {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      font-size: var(--text-s);
    }

    .periods a {
      justify-content: center;
      min-height: 2.25rem;
      padding: 0;
    }
  }
</style>

<script lang="ts">
  import type { BoardGame } from "#api";

  import { PERIOD_TITLES, boardTitle, gameTitle } from "#messages/boards.ts";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { boardPath, boardsOf, isOnSite } from "#web/standings/boards.ts";
  import type { Podiums } from "#web/standings/load.ts";
  import Podium from "#web/standings/Podium.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import BoardIcon from "./BoardIcon.svelte";

  interface Props {
    game: BoardGame;
    podiums: Podiums | undefined;
    onretry: () => unknown;
  }

  const { game, podiums, onretry }: Props = $props();

  const boards = $derived(boardsOf(game).filter(isOnSite));
  const id = $props.id();
</script>

<section
  class={["card stack", { overall: game === "overall" }]}
  data-game={game}
  aria-labelledby={id}
>
  <header>
    <BoardIcon {game} />
    <h2 {id}>{gameTitle(game)}</h2>
  </header>
  <div class="podiums">
    {#each boards as board (board.period)}
      <div>
        <div class="row caption">
          <h3>
            <a href={linkTo(boardPath(board))} aria-label={boardTitle(board)}>
              {PERIOD_TITLES[board.period]()}<Icon name="next" />
            </a>
          </h3>
          <span class="small muted">{board.measure.heading()}</span>
        </div>
        <Podium {board} standings={podiums?.[boardPath(board)]} {onretry} />
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    --gap: var(--space-3);
  }

  .overall {
    grid-column: 1 / -1;
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .podiums {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13.5rem, 100%), 1fr));
    gap: var(--space-3) var(--space-6);
  }

  .caption {
    justify-content: space-between;
  }

  h3 {
    font: inherit;
    font-weight: 700;
  }

  a {
    display: inline-flex;
    align-items: center;
    min-height: 2rem;
  }

  h3 a:not(:hover) {
    text-decoration: none;
  }
</style>

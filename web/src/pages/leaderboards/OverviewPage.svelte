<script lang="ts">
  import { resource } from "#web/lib/resource.svelte.ts";
  import { session } from "#web/lib/session.svelte.ts";
  import { nextTask } from "#web/lib/tasks.ts";
  import Failure from "#web/ui/Failure.svelte";
  import Later from "#web/ui/Later.svelte";
  import Page from "#web/ui/Page.svelte";
  import { BOARD_GAMES, boardPath, boardsOf } from "./boards.ts";
  import GameBoards from "./GameBoards.svelte";
  import { PODIUM_PLACES, isFeatured, loadStandings, type Podiums } from "./load.ts";

  const FEATURED = BOARD_GAMES.flatMap(boardsOf).filter(isFeatured);

  // Each podium fills as its answer comes, without waiting for the slowest.
  const podiums = $state<Podiums>({});
  const all = resource(() => {
    // Read before the wait, so that another player's places are loaded afresh.
    void session.player;
    return Promise.all(
      FEATURED.map(async (board) => {
        await nextTask();
        podiums[boardPath(board)] = await loadStandings(board, PODIUM_PLACES);
      }),
    );
  });
</script>

<Page
  title="Leaderboards"
  lead="Every score was played on this server, and has a replay to show it."
>
  {#if all.error}
    <Failure error={all.error} busy={all.loading} onretry={all.reload} />
  {:else}
    <div>
      {#each BOARD_GAMES as game (game)}<Later><GameBoards {game} {podiums} /></Later>{/each}
    </div>
  {/if}
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(20rem, 40%), 100%), 1fr));
    gap: clamp(var(--space-4), 2vw, var(--space-5));
  }
</style>

<script lang="ts">
  import * as t from "#text/leaderboard-page";
  import { revisitable } from "#web/session/revisitable.svelte.ts";
  import { BOARD_GAMES } from "#web/standings/boards.ts";
  import { loadPodiums } from "#web/standings/load.ts";
  import Failure from "#web/ui/Failure.svelte";
  import Page from "#web/ui/Page.svelte";
  import GameBoards from "./GameBoards.svelte";

  const podiums = revisitable(() => "podiums", loadPodiums);
</script>

<Page title={t.title()} lead={t.lead()}>
  {#if podiums.error && !podiums.value}
    <Failure error={podiums.error} busy={podiums.loading} onretry={podiums.reload} />
  {:else}
    <div>
      {#each BOARD_GAMES as game (game)}<GameBoards
          {game}
          podiums={podiums.value}
          onretry={podiums.reload}
        />{/each}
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

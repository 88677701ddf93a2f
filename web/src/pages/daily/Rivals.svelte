<script lang="ts">
  import { PODIUM_PLACES } from "#api/leaderboards/boards.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { boardPath, overallBoard } from "#web/standings/boards.ts";
  import { loadStandings } from "#web/standings/load.ts";
  import Podium from "#web/standings/Podium.svelte";
  import Button from "#web/ui/Button.svelte";
  import Failure from "#web/ui/Failure.svelte";
  import Panel from "./Panel.svelte";

  const board = overallBoard("today");
  const standings = fresh(() => loadStandings(board, PODIUM_PLACES));
</script>

<Panel title="Today’s leaders">
  {#if standings.error && !standings.value}
    <Failure error={standings.error} busy={standings.loading} onretry={standings.reload} />
  {:else}
    <div><Podium {board} standings={standings.value} /></div>
  {/if}
  <div class="row">
    <Button href={boardPath(board)}>Full board</Button>
    <Button href="/leagues">Leagues</Button>
  </div>
</Panel>

<script lang="ts">
  import { PODIUM_PLACES } from "#api/boards.ts";
  import { fresh } from "#web/lib/fresh.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Failure from "#web/ui/Failure.svelte";
  import { boardPath, overallBoard } from "../leaderboards/boards.ts";
  import { loadStandings } from "../leaderboards/load.ts";
  import Podium from "../leaderboards/Podium.svelte";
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

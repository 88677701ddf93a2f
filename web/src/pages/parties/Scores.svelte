<script lang="ts">
  import type { Party } from "#api";
  import { playersText } from "#web/platform/format/numbers.ts";
  import { downloadCsv } from "#web/standings/csv.ts";
  import { distinctNames } from "#web/standings/distinct-names.ts";
  import PlayersTable from "#web/standings/PlayersTable.svelte";
  import { reportable } from "#web/standings/reports/reportable.ts";
  import ReportName from "#web/standings/reports/ReportName.svelte";
  import Button from "#web/ui/Button.svelte";
  import TableCard from "#web/ui/TableCard.svelte";
  import { eveningCsv, pointsText } from "./standing.ts";

  const { party }: { party: Party } = $props();

  const { members, games, host } = $derived(party);
  const hasScores = $derived(games.length > 0);
</script>

<TableCard title={hasScores ? "Scores" : "Who’s in"}>
  {#snippet aside()}
    <span class="badge">{playersText(members.filter(({ away }) => !away).length)}</span>
  {/snippet}
  {#if members.length > 0}
    <PlayersTable
      caption="The evening’s scores"
      heading="Points"
      rows={members.map((member) => ({ ...member, rank: hasScores ? member.rank : null }))}
      scoreOf={({ points }) => pointsText(points)}
    >
      {#snippet note({ player, away, games: earned })}
        {[
          player.id === host?.id ? "Host" : "",
          away ? "Has left" : "",
          earned.length > 1 ? earned.map((points) => pointsText(points ?? 0)).join(" + ") : "",
        ]
          .filter(Boolean)
          .join(" · ")}
      {/snippet}
    </PlayersTable>
  {/if}
  {#snippet footer()}
    <p class="small muted">
      Each game gives a point for playing, one for each player you beat, and a half for each tie.
    </p>
    {#if hasScores}
      <Button size="small" icon="download" onclick={() => downloadCsv("party", eveningCsv(party))}>
        Save as CSV
      </Button>
    {/if}
    {#if !party.madeUpNames}
      <ReportName names={reportable(distinctNames(members.map(({ player }) => player)))} />
    {/if}
  {/snippet}
</TableCard>

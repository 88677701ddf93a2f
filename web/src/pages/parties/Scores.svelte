<script lang="ts">
  import type { Party } from "#api";
  import * as t from "#text/party";
  import * as standings from "#text/standings";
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

<TableCard title={hasScores ? t.scores() : t.whoIsIn()}>
  {#snippet aside()}
    <span class="badge">{playersText(members.filter(({ away }) => !away).length)}</span>
  {/snippet}
  {#if members.length > 0}
    <PlayersTable
      caption={t.scoresCaption()}
      heading={standings.points()}
      rows={members.map((member) => ({ ...member, rank: hasScores ? member.rank : null }))}
      scoreOf={({ points }) => pointsText(points)}
    >
      {#snippet note({ player, away, games: earned })}
        {[
          player.id === host?.id ? t.host() : "",
          away ? t.hasLeft() : "",
          earned.length > 1 ? earned.map((points) => pointsText(points ?? 0)).join(" + ") : "",
        ]
          .filter(Boolean)
          .join(" · ")}
      {/snippet}
    </PlayersTable>
  {/if}
  {#snippet footer()}
    <p class="small muted">
      {t.howPointsWork()}
    </p>
    {#if hasScores}
      <Button
        size="small"
        icon="download"
        onclick={() => downloadCsv(t.fileName(), eveningCsv(party))}
      >
        {standings.saveCsv()}
      </Button>
    {/if}
    {#if !party.madeUpNames}
      <ReportName names={reportable(distinctNames(members.map(({ player }) => player)))} />
    {/if}
  {/snippet}
</TableCard>

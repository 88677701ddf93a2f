<script lang="ts">
  import type { Challenge } from "#api";
  import { capitalised } from "#rules/text.ts";
  import { localDateText, localTimeText } from "#web/platform/format/dates.ts";
  import { playersText } from "#web/platform/format/numbers.ts";
  import { ENDINGS } from "#web/play/match-text.ts";
  import { distinctNames } from "#web/standings/distinct-names.ts";
  import PlayersTable from "#web/standings/PlayersTable.svelte";
  import { reportable } from "#web/standings/reports/reportable.ts";
  import ReportName from "#web/standings/reports/ReportName.svelte";
  import { failureAt } from "#web/standings/score-phrase.ts";
  import TableCard from "#web/ui/TableCard.svelte";

  const { challenge }: { challenge: Challenge } = $props();

  const { entries, stillPlaying, left, closesAt } = $derived(challenge);
</script>

<TableCard title="The table">
  {#snippet aside()}
    {#if stillPlaying > 0}<span class="badge">{stillPlaying} still playing</span>{/if}
  {/snippet}
  {#if entries.length > 0}
    <PlayersTable
      caption="Best first"
      heading="Score"
      rows={entries}
      scoreOf={({ score }) => (failureAt(challenge, score) ? "–" : score)}
    >
      {#snippet note({ player, score, reason, hadHints, matchId })}
        {[
          capitalised(failureAt(challenge, score) ?? ""),
          reason === "finished" || reason === "cancelled" ? "" : ENDINGS[reason],
          hadHints ? "Hints were allowed" : "",
        ]
          .filter(Boolean)
          .join(" · ")}
        {#if matchId}
          <a href="/match/{matchId}?replay" aria-label="Replay {player.name}’s game">Replay</a>
        {/if}
      {/snippet}
    </PlayersTable>
  {/if}
  {#snippet footer()}
    <p class="small muted">
      {#if entries.length === 0}Nobody has finished yet.{/if}
      {#if challenge.circle?.kind !== "party"}
        {challenge.state === "closed" ? "It closed" : "It closes"} on {localDateText(closesAt)} at
        {localTimeText(closesAt)}.
      {/if}
      Others’ games stay hidden until you finish, though a determined friend could find a way to peek.
      It counts on no leaderboard.
    </p>
    {#if left > 0}
      <p class="small">{playersText(left)} opened this deal, and then deleted their player.</p>
    {/if}
    <ReportName names={reportable(distinctNames(entries.map(({ player }) => player)))} />
  {/snippet}
</TableCard>

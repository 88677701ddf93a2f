<script lang="ts">
  import type { Challenge } from "#api";
  import * as t from "#text/challenge";
  import * as common from "#text/common";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { localDateText, localTimeText } from "#web/platform/format/dates.ts";
  import { ENDINGS } from "#web/play/match-text.ts";
  import { distinctNames } from "#web/standings/distinct-names.ts";
  import PlayersTable from "#web/standings/PlayersTable.svelte";
  import { reportable } from "#web/standings/reports/reportable.ts";
  import ReportName from "#web/standings/reports/ReportName.svelte";
  import { failureAt, scoreTitle } from "#web/standings/score-phrase.ts";
  import TableCard from "#web/ui/TableCard.svelte";

  const { challenge }: { challenge: Challenge } = $props();

  const { entries, stillPlaying, left, closesAt } = $derived(challenge);
  const closing = $derived({ date: localDateText(closesAt), time: localTimeText(closesAt) });
</script>

<TableCard title={t.table()}>
  {#snippet aside()}
    {#if stillPlaying > 0}<span class="badge">{t.stillPlaying({ count: stillPlaying })}</span>{/if}
  {/snippet}
  {#if entries.length > 0}
    <PlayersTable
      caption={t.bestFirst()}
      heading={t.score()}
      rows={entries}
      scoreOf={({ score }) => (failureAt(challenge, score) ? "–" : score)}
    >
      {#snippet note({ player, score, reason, hadHints, matchId })}
        {[
          failureAt(challenge, score) ? scoreTitle(challenge, score) : "",
          reason === "finished" || reason === "cancelled" ? "" : ENDINGS[reason](),
          hadHints ? t.hadHints() : "",
        ]
          .filter(Boolean)
          .join(" · ")}
        {#if matchId}
          <a
            href={linkTo(`/match/${matchId}?replay`)}
            aria-label={t.replayOf({ name: player.name })}
          >
            {common.replay()}
          </a>
        {/if}
      {/snippet}
    </PlayersTable>
  {/if}
  {#snippet footer()}
    <p class="small muted">
      {#if entries.length === 0}{t.nobodyFinished()}{/if}
      {#if challenge.circle?.kind !== "party"}
        {challenge.state === "closed" ? t.closedAt(closing) : t.closesAt(closing)}
      {/if}
      {t.smallPrint()}
    </p>
    {#if left > 0}
      <p class="small">{t.openedAndDeleted({ count: left })}</p>
    {/if}
    <ReportName names={reportable(distinctNames(entries.map(({ player }) => player)))} />
  {/snippet}
</TableCard>

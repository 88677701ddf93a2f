<script lang="ts">
  import type { League, LeagueDeals } from "#api";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/league";
  import * as standings from "#text/standings";
  import OptionsNote from "#web/games/common/OptionsNote.svelte";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { api } from "#web/platform/api.ts";
  import { dayText, weekdayText } from "#web/platform/format/dates.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import { openMatch } from "#web/play/start.ts";
  import { downloadCsv } from "#web/standings/csv.ts";
  import { distinctNames } from "#web/standings/distinct-names.ts";
  import PlayersTable from "#web/standings/PlayersTable.svelte";
  import { reportable } from "#web/standings/reports/reportable.ts";
  import ReportName from "#web/standings/reports/ReportName.svelte";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import TableCard from "#web/ui/TableCard.svelte";
  import { weekCsv } from "./csv.ts";
  import { rowsOf } from "./rows.ts";

  interface Props {
    league: League;
    deals: LeagueDeals;
    heading?: HTMLElement;
  }

  let { league, deals, heading = $bindable() }: Props = $props();

  const rows = $derived(rowsOf(deals));
  const weekdays = $derived(deals.days.map(({ day }) => weekdayText(day)));
  const today = $derived(deals.days.at(-1));

  const play = action(async () => openMatch(await api.playLeagueDeal(league.id)));
</script>

<TableCard title={t.thisWeek()} bind:heading>
  {#snippet aside()}
    {#if today?.challengeId && deals.today === "done"}
      <Button icon="chart" href={challengePath({ id: today.challengeId, game: today.game })}>
        {t.compareToday()}
      </Button>
    {:else if today && league.isMember}
      <Button variant="primary" icon="play" busy={play.busy} onclick={() => play.run()}>
        {(deals.today === "new" ? t.playToday : t.finishToday)({ game: GAME_TITLES[today.game] })}
      </Button>
      <OptionsNote game={today.game} />
    {/if}
    <FieldError error={play.error} />
  {/snippet}
  <PlayersTable
    caption={t.thisWeek()}
    heading={standings.points()}
    {rows}
    scoreOf={({ points }) => points}
  >
    {#snippet note({ days })}
      {days
        .flatMap((points, day) => (points === null ? [] : `${weekdays[day]}\u00A0${points}`))
        .join(" · ")}
    {/snippet}
  </PlayersTable>
  {#snippet footer()}
    <div class="about small">
      <p class="muted">{t.aboutDeals()}</p>
      {#each deals.days as { day, game, challengeId: id } (day)}
        {#if id}<a href={linkTo(challengePath({ id, game }))}>
            {t.dealOfDay({ weekday: weekdayText(day), game: GAME_TITLES[game] })}
          </a>{/if}
      {/each}
      {#each deals.days as { day, left } (day)}
        {#if left > 0}
          <p>
            {t.openedAndLeft({ count: left, day: dayText(day) })}
          </p>
        {/if}
      {/each}
    </div>
    <Button
      variant="quiet"
      size="small"
      icon="download"
      onclick={() => downloadCsv(t.weekFileName(), weekCsv(league, deals))}
    >
      {standings.saveCsv()}
    </Button>
    <ReportName names={reportable(distinctNames(rows.map(({ player }) => player)))} />
  {/snippet}
</TableCard>

<style>
  .about {
    flex: 1 1 20rem;
  }

  a {
    display: inline-block;
    margin-inline-end: var(--space-3);
    padding-block: var(--space-1);
  }
</style>

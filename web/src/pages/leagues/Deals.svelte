<script lang="ts">
  import { untrack } from "svelte";
  import type { League } from "#api";
  import { listed, plural } from "#rules/text.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import { api } from "#web/platform/api.ts";
  import { dayText } from "#web/platform/format/dates.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import { openMatch } from "#web/play/start.ts";
  import { asAnyone } from "#web/session/session.svelte.ts";
  import { downloadCsv } from "#web/standings/csv.ts";
  import PlayersTable from "#web/standings/PlayersTable.svelte";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import TableCard from "#web/ui/TableCard.svelte";
  import { dealsCsv, winnersCsv } from "./csv.ts";
  import { dealsRank, winnerLabels } from "./rows.ts";

  const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

  const { league }: { league: League } = $props();

  /** It loads again when someone joins or leaves. */
  const members = $derived(league.week.length);
  const deals = fresh(() => {
    void members;
    return untrack(() => asAnyone(() => api.leagueDeals(league.id)));
  });
  const play = action(async () => openMatch(await api.playLeagueDeal(league.id)));
</script>

<Loaded of={deals} rows={4}>
  {#snippet children(value)}
    {const today = $derived(value.days.at(-1))}
    <TableCard title="The league’s own deal">
      {#snippet aside()}
        {#if today?.challengeId && value.today === "done"}
          <Button icon="chart" href={challengePath({ id: today.challengeId, game: today.game })}>
            Compare today’s games
          </Button>
        {:else if today && league.isMember}
          <Button variant="primary" icon="play" busy={play.busy} onclick={() => play.run()}>
            {value.today === "new" ? "Play" : "Finish"} today’s {GAME_TITLES[today.game]}
          </Button>
        {/if}
        <FieldError error={play.error} />
      {/snippet}
      <PlayersTable
        caption="This week’s shared deals"
        heading="Week"
        rows={value.week.map((row) => ({
          ...row,
          rank: dealsRank(row),
        }))}
        scoreOf={({ points }) => points}
      >
        {#snippet note({ days })}
          {days
            .flatMap((points, day) => (points === null ? [] : `${WEEKDAYS[day]}: ${points}`))
            .join(" · ")}
        {/snippet}
      </PlayersTable>
      {#snippet footer()}
        <p class="small muted">
          One deal a day, the same for every member, worth up to 100 points. The games take turns.
          {#each value.days as { day, game, challengeId: id }, index (day)}
            {#if id}<a href={challengePath({ id, game })}>
                {WEEKDAYS[index]}: {GAME_TITLES[game]}
              </a>{/if}
          {/each}
        </p>
        {#each value.days as { day, left } (day)}
          {#if left > 0}
            <p class="small">
              {plural(left, "player")} opened the deal of {dayText(day)}, and then left the league.
            </p>
          {/if}
        {/each}
        <Button size="small" icon="download" onclick={() => downloadCsv("deals", dealsCsv(value))}>
          Save the week as CSV
        </Button>
      {/snippet}
    </TableCard>

    {#if value.pastWeeks.length > 0}
      {const labels = $derived(winnerLabels(value))}
      <TableCard title="Past winners">
        <ol>
          {#each value.pastWeeks as { monday, winners, points } (monday)}
            <li>
              <Icon name="trophy" />
              <b><bdi>{listed(winners.map(({ id, name }) => labels.get(id) ?? name))}</bdi></b>
              <span class="small muted">{points} points, week of {dayText(monday)}</span>
            </li>
          {/each}
        </ol>
        {#snippet footer()}
          <Button
            size="small"
            icon="download"
            onclick={() => downloadCsv("winners", winnersCsv(value))}
          >
            Save the winners as CSV
          </Button>
        {/snippet}
      </TableCard>
    {/if}
  {/snippet}
</Loaded>

<style>
  a {
    display: inline-block;
    margin-inline-end: var(--space-2);
    padding-block: var(--space-1);
  }

  li {
    padding: var(--space-2) clamp(var(--space-4), 3vw, var(--space-5));
  }
</style>

<script lang="ts">
  import type { LeagueDeals } from "#api";
  import { listed } from "#rules/text.ts";
  import * as t from "#text/league";
  import { dayText } from "#web/platform/format/dates.ts";
  import { downloadCsv } from "#web/standings/csv.ts";
  import Button from "#web/ui/Button.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import TableCard from "#web/ui/TableCard.svelte";
  import { winnersCsv } from "./csv.ts";
  import { labelsOf } from "./rows.ts";

  const { deals }: { deals: LeagueDeals } = $props();

  const labels = $derived(labelsOf(deals));
</script>

<TableCard title={t.pastWinners()}>
  <ol>
    {#each deals.pastWeeks as { monday, winners, points, stillPlaying } (monday)}
      <li>
        <Icon name="trophy" />
        <b>
          <bdi translate="no">{listed(winners.map(({ id, name }) => labels.get(id) ?? name))}</bdi>
        </b>
        <span class="small muted">{t.pointsInWeek({ points, day: dayText(monday) })}</span>
        {#if stillPlaying}
          <span class="badge">{t.stillFinishing({ count: stillPlaying })}</span>
        {/if}
      </li>
    {/each}
  </ol>
  {#snippet footer()}
    <Button
      variant="quiet"
      size="small"
      icon="download"
      onclick={() => downloadCsv(t.winnersFileName(), winnersCsv(deals))}
    >
      {t.saveWinners()}
    </Button>
  {/snippet}
</TableCard>

<style>
  li {
    padding: var(--space-2) clamp(var(--space-4), 3vw, var(--space-5));
  }
</style>

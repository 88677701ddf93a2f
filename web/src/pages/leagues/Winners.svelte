<script lang="ts">
  import type { LeagueDeals } from "#api";
  import { listed, plural } from "#rules/text.ts";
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

<TableCard title="Past winners">
  <ol>
    {#each deals.pastWeeks as { monday, winners, points, stillPlaying } (monday)}
      <li>
        <Icon name="trophy" />
        <b><bdi>{listed(winners.map(({ id, name }) => labels.get(id) ?? name))}</bdi></b>
        <span class="small muted">{plural(points, "point")}, week of {dayText(monday)}</span>
        {#if stillPlaying}
          <span class="badge">So far: {plural(stillPlaying, "game")} still finishing</span>
        {/if}
      </li>
    {/each}
  </ol>
  {#snippet footer()}
    <Button
      variant="quiet"
      size="small"
      icon="download"
      onclick={() => downloadCsv("winners", winnersCsv(deals))}
    >
      Save the winners as CSV
    </Button>
  {/snippet}
</TableCard>

<style>
  li {
    padding: var(--space-2) clamp(var(--space-4), 3vw, var(--space-5));
  }
</style>

<!-- Sets a ranked result beside one other thing. It has its height before that has loaded. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Match } from "#api";
  import { api } from "#web/platform/api.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { boardsOf, mainBoardOf } from "#web/standings/boards.ts";
  import Milestone from "#web/standings/daily/Milestone.svelte";
  import { placingOf } from "#web/standings/load.ts";
  import Lazy from "#web/ui/Lazy.svelte";
  import { compareDaily, compareRanked } from "./comparison.ts";

  const { match }: { match: Match } = $props();

  const { id, game, daily, boards } = untrack(() => match);
  const period = daily
    ? boards.find((each) => each.period === "today" || each.period === "yesterday")?.period
    : mainBoardOf(game).period;
  const board = boardsOf(game).find((each) => each.period === period);

  const found = resource(async () => {
    const placed = board ? untrack(() => placingOf(board)) : null;
    if (daily) {
      const [placing, totals] = await Promise.all([placed, api.dailyStats()]);
      return { placing, comparison: compareDaily(game, daily.day, totals[game], placing) };
    }
    const [placing, { games }] = await Promise.all([placed, api.stats()]);
    return {
      placing,
      comparison: board && games[game] && compareRanked({ id }, board, placing, games[game]),
    };
  });
  const placing = $derived(found.value?.placing);
  const comparison = $derived(found.value?.comparison);

  const mayBeOffBoards = $derived(placing === null || placing?.isListed === false);
  const profile = resource(async () => (mayBeOffBoards ? api.profile() : undefined));
</script>

<p data-comparison>
  {#if comparison?.isBest}
    <Milestone icon="trophy">{comparison.text}</Milestone>
  {:else}
    {comparison?.text}
  {/if}
</p>
{#if profile.value?.isListingUndecided}
  <Lazy load={() => import("#web/session/ListingQuestion.svelte")} onanswered={profile.reload} />
{/if}

<style>
  p {
    min-height: 1lh;
  }
</style>

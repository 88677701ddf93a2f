<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Challenge } from "#api";
  import { entryToBeat } from "#api/challenges/to-beat.ts";
  import type { Review } from "#engines";
  import * as t from "#text/challenge-compare";
  import * as common from "#text/common";
  import { Analyst } from "#web/coach/analyst.ts";
  import { api } from "#web/platform/api.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { distinctNames } from "#web/standings/distinct-names.ts";
  import Loaded from "#web/ui/Loaded.svelte";
  import Select from "#web/ui/Select.svelte";
  import SideBySide from "./SideBySide.svelte";

  const { challenge }: { challenge: Challenge } = $props();

  const { entries, mine, sender } = $derived(challenge);
  const me = $derived(entries.find(({ matchId }) => matchId === mine?.matchId));
  const rivals = $derived(entries.filter((entry) => entry !== me));
  const labels = $derived(distinctNames(entries.map(({ player }) => player)));

  let chosen = $state(untrack(() => entryToBeat(rivals, sender?.id))?.matchId);
  const rival = $derived(rivals.find(({ matchId }) => matchId === chosen));

  const analyst = new Analyst();
  const known: Record<string, Promise<Review>> = {};
  /** The analyst takes one question at a time. */
  let queue: Promise<unknown> = Promise.resolve();
  onDestroy(() => analyst.dismiss());

  function reviewOf(matchId = ""): Promise<Review> {
    const review = (known[matchId] ??= queue.then(async () => {
      const record = await api.record(matchId);
      const seat = record.seats.findIndex(({ kind }) => kind === "human");
      return analyst.ask("review", record, seat);
    }));
    queue = review.catch(() => Reflect.deleteProperty(known, matchId));
    return review;
  }

  const reviews = resource(() => {
    const theirs = chosen;
    return untrack(() => Promise.all([reviewOf(mine?.matchId), reviewOf(theirs)]));
  });
</script>

<section class="card stack">
  <h2>{t.sideBySide()}</h2>
  {#if rivals.length > 1}
    <Select
      label={t.compareWith()}
      bind:value={chosen}
      options={rivals.map(({ matchId, player }) => ({
        value: matchId,
        label: labels.get(player.id) ?? player.name,
      }))}
    />
  {/if}
  <Loaded of={reviews} rows={4}>
    {#snippet children([own, other])}
      {#if me && rival}
        <SideBySide
          {challenge}
          sides={[
            { ...me, name: common.you(), review: own },
            { ...rival, name: labels.get(rival.player.id) ?? "", review: other },
          ]}
        />
      {/if}
    {/snippet}
  </Loaded>
</section>

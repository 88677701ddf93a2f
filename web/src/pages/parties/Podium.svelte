<script lang="ts">
  import type { Party } from "#api";
  import { listed } from "#rules/text.ts";
  import * as t from "#text/party";
  import { ordinal } from "#web/platform/format/numbers.ts";
  import Sentence from "#web/ui/Sentence.svelte";
  import { labelsOf, pointsText } from "./standing.ts";

  const { party }: { party: Party } = $props();

  const MOST_NAMED = 4;

  const labels = $derived(labelsOf(party));
  const steps = $derived(
    [1, 2, 3].flatMap((rank) => {
      const tied = party.members.filter((member) => member.rank === rank);
      const names = tied.map(({ player }) => labels.get(player.id) ?? "");
      const shown =
        names.length > MOST_NAMED
          ? [...names.slice(0, MOST_NAMED - 1), t.others({ count: names.length - MOST_NAMED + 1 })]
          : names;
      return tied[0] ? [{ rank, names: shown, points: tied[0].points }] : [];
    }),
  );
  const winners = $derived(steps[0]?.names ?? []);
</script>

<h2>
  <Sentence of={t.winners({ names: listed(winners), count: winners.length })}>
    {#snippet name(text)}<bdi translate="no">{text}</bdi>{/snippet}
  </Sentence>
</h2>
<ol aria-label={t.podium()}>
  {#each steps as { rank, names, points } (rank)}
    <li data-rank={rank}>
      {#each names as name (name)}<bdi translate="no">{name}</bdi>{/each}
      <div>
        <b class="display">{ordinal(rank)}</b>
        <span class="numeric">{t.podiumPoints({ figure: pointsText(points), count: points })}</span>
      </div>
    </li>
  {/each}
</ol>

<style>
  h2 {
    font-size: 1.75em;
    text-align: center;
  }

  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.375em;
    margin-top: 1em;
  }

  li {
    flex: 0 1 11em;
    min-width: 0;
    text-align: center;
    animation: appear 600ms var(--spring) var(--delay) backwards;
  }

  li bdi {
    display: block;
    margin-top: 0.3em;
    font-size: 1.125em;
    font-weight: 700;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }

  div {
    display: grid;
    align-content: start;
    height: var(--height);
    margin-top: 0.4em;
    padding-top: 0.5em;
    border: 1px solid color-mix(in srgb, var(--medal) 75%, black);
    border-radius: 0.75em 0.75em 0.25em 0.25em;
    background: var(--medal);
    box-shadow: inset 0 0.2em 0 #ffffff66;
    color: #292016;
  }

  b {
    font-size: 1.75em;
    line-height: 1.1;
  }

  [data-rank="1"] {
    --medal: #f0c24b;
    --height: 8.5em;
    --delay: 800ms;
  }

  [data-rank="2"] {
    --medal: #cfd4d8;
    --height: 6.5em;
    --delay: 400ms;
    order: -1;
  }

  [data-rank="3"] {
    --medal: #e0a877;
    --height: 5em;
    --delay: 0ms;
  }
</style>

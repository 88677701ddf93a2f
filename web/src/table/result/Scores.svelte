<script lang="ts">
  import type { Departures } from "#rules";
  import { placesIn } from "#rules/departures.ts";
  import * as t from "#text/result";
  import type { Position } from "#web/games/game-ui.ts";
  import Icon from "#web/ui/Icon.svelte";
  import SeatMark from "#web/ui/SeatMark.svelte";

  const { position, scoreText }: { position: Position; scoreText: (score: number) => string } =
    $props();

  const rows = $derived.by(() => {
    const { outcome } = position;
    const view = position.view as Departures;
    // A game in which fewer is better has roles, and tells its scores in its own words.
    return (outcome ? placesIn(outcome, view, "higher") : [])
      .map((place, seat) => ({
        seat,
        place,
        score: outcome?.scores[seat] ?? 0,
        won: outcome?.winners.includes(seat),
        left: view.departed.find((gone) => gone.seat === seat)?.why,
      }))
      .sort((one, other) => one.place - other.place);
  });
</script>

<ol aria-label={t.finalScores()}>
  {#each rows as { seat, score, won, left } (seat)}
    <li class={{ won }}>
      <SeatMark {seat} />
      <bdi translate="no">{position.names[seat]}</bdi>
      {#if won}<Icon name="trophy" />{/if}
      {#if left}<small class="muted">{left === "resign" ? t.resigned() : t.outOfTime()}</small>{/if}
      <span class="numeric">{scoreText(score)}</span>
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-1);
    text-align: start;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .won {
    font-weight: 700;
  }

  bdi {
    min-width: 0;
  }

  span {
    margin-inline-start: auto;
    white-space: nowrap;
  }
</style>

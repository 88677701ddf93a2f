<!-- How often the player has made each score in one game's daily. -->
<script lang="ts">
  import type { DailyTotals } from "#api";
  import type { GameId } from "#rules";
  import { grouped } from "#rules/text.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/daily-page";
  import { scoringOf } from "#web/games/scoring.ts";
  import { bandsOf } from "./bands.ts";
  import Panel from "./Panel.svelte";

  interface Props {
    game: GameId;
    totals: DailyTotals;
    todaysScore: number | undefined;
  }

  const { game, totals, todaysScore }: Props = $props();

  const { heading, phrase } = $derived(scoringOf(game).day);
  const bands = $derived(bandsOf(game, totals, todaysScore));
  const most = $derived(Math.max(...bands.map(({ days }) => days)));
</script>

<Panel title={t.yourDailies({ title: GAME_TITLES[game] })} {game}>
  <p class="small muted">
    {t.playedAndBest({ days: totals.played, best: phrase(totals.best.score) })}
  </p>
  <table class="numeric small">
    <thead class="muted">
      <tr><th scope="col">{heading()}</th><th scope="col">{t.days()}</th></tr>
    </thead>
    <tbody>
      {#each bands as { label, days, holdsToday } (label)}
        <tr>
          <th scope="row">{label}</th>
          <td>
            <span class={{ today: holdsToday, empty: days === 0 }} style:--share={days / most}>
              {grouped(days)}
            </span>
            {#if holdsToday}<b>{t.today()}</b>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>

<style>
  table {
    border-collapse: collapse;
  }

  th {
    padding-inline-end: var(--space-3);
    font-weight: 600;
    text-align: start;
    white-space: nowrap;
  }

  th:first-child {
    width: 1%;
    text-align: end;
  }

  td {
    padding-block: 2px;
  }

  span {
    display: inline-block;
    /* The longest bar leaves room for the word beside it. */
    width: calc(1.75em + var(--share) * (100% - 5.5em));
    padding-inline: var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--space-1);
    background: var(--line);
    text-align: end;
  }

  .empty {
    border: none;
    background: none;
    color: var(--ink-soft);
  }

  .today {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }

  b {
    color: var(--accent);
  }
</style>

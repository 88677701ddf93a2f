<script lang="ts">
  import type { PlayedDay } from "#api";
  import * as t from "#text/daily-page";
  import { dayText, weekdayText } from "#web/platform/format/dates.ts";
  import { weeksOf } from "./calendar.ts";

  const { today, days }: { today: string; days: readonly PlayedDay[] } = $props();

  const SPOKEN = { kept: t.dayKept, forgiven: t.dayForgiven };

  const weeks = $derived(weeksOf(today, days));
</script>

<table class="numeric" aria-label={t.calendar()}>
  <thead>
    <tr>
      {#each weeks[0] ?? [] as { day } (day)}
        <th scope="col" class="small muted">{weekdayText(day)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each weeks as week (week[0]?.day)}
      <tr>
        {#each week as { day, mark } (day)}
          <td aria-current={day === today ? "date" : undefined}>
            <span class={["day", mark]} aria-hidden="true">{Number(day.slice(-2))}</span>
            <span class="visually-hidden">
              {mark ? SPOKEN[mark]({ day: dayText(day) }) : dayText(day)}
            </span>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if weeks.flat().some(({ mark }) => mark === "forgiven")}
  <p class="small muted">{t.dashedRing()}</p>
{/if}

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
    text-align: center;
  }

  td {
    position: relative;
    padding: var(--space-1) 0;
  }

  .day {
    display: inline-grid;
    place-items: center;
    width: min(2.125rem, 88%);
    aspect-ratio: 1;
    border-radius: 50%;
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  .kept {
    border: 2px solid transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }

  .forgiven {
    border: 2px dashed var(--accent);
  }

  [aria-current] .day {
    outline: 2px solid var(--ink);
    outline-offset: 1px;
  }
</style>

<!-- Everyone's boxes side by side. -->
<script lang="ts">
  import { CATEGORY_NAMES, LOWER_CATEGORIES, UPPER_CATEGORIES } from "#rules/yahtzee/categories.ts";
  import type { Category } from "#rules/yahtzee/categories.ts";
  import type { Sheet } from "#rules/yahtzee/sheet.ts";
  import * as t from "#text/yahtzee-board";
  import SeatMark from "#web/ui/SeatMark.svelte";

  interface Props {
    sheets: readonly Sheet[];
    names: readonly string[];
    /** Given, each filled box is a button. */
    oncorrect?: (seat: number, box: Category) => void;
  }

  const { sheets, names, oncorrect }: Props = $props();

  type Line = readonly [name: string, read: (sheet: Sheet) => number | null, box?: Category];
  const boxLine = (box: Category): Line => [CATEGORY_NAMES[box](), ({ boxes }) => boxes[box], box];

  const LINES: readonly Line[] = [
    ...UPPER_CATEGORIES.map(boxLine),
    [t.upperBonus(), (sheet) => sheet.upperBonus],
    ...LOWER_CATEGORIES.map(boxLine),
    [t.jokerBonus({ title: CATEGORY_NAMES.yahtzee() }), (sheet) => sheet.yahtzeeBonus],
    [t.total(), (sheet) => sheet.total],
  ];
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="region" aria-label={t.allSheets()} tabindex="0">
  <table class="table numeric small">
    <thead>
      <tr>
        <th scope="col">{t.box()}</th>
        {#each names as name, seat (seat)}
          <th scope="col" title={name}>
            <span class="who">
              <SeatMark {seat} /> <bdi translate="no">{name}</bdi>
            </span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each LINES as [name, read, box] (name)}
        <tr>
          <th scope="row">{name}</th>
          {#each sheets as sheet, seat (seat)}
            {const points = $derived(read(sheet))}
            <td>
              {#if points === null}
                <span class="visually-hidden">{t.open()}</span>
              {:else if oncorrect && box}
                <button
                  type="button"
                  aria-label={t.correctBox({ points, name: names[seat] ?? "", box: name })}
                  onclick={() => oncorrect(seat, box)}
                >
                  {points}
                </button>
              {:else}
                {points}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }

  th,
  td {
    padding: 3px var(--space-1);
    text-align: center;
    white-space: nowrap;
  }

  th:first-child {
    position: sticky;
    left: 0;
    background: var(--paper);
    font-weight: 400;
    text-align: start;
  }

  button {
    width: 2.5rem;
    min-height: 1.75rem;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-s);
    background: var(--surface);
  }

  .who {
    display: grid;
    grid-template-columns: max-content;
    justify-content: center;
    justify-items: center;
  }

  bdi {
    max-width: 4.5rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  tbody tr:last-child > * {
    font-weight: 700;
  }
</style>

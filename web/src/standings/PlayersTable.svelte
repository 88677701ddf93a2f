<!-- A table of players, best first. -->
<script lang="ts" generics="Row extends { player: Player; rank: number | null }">
  import type { Snippet } from "svelte";
  import type { Player } from "#api";
  import { grouped } from "#rules/text.ts";
  import * as t from "#text/standings";
  import { session } from "#web/session/session.svelte.ts";
  import { distinctNames } from "./distinct-names.ts";
  import PlayerName from "./PlayerName.svelte";
  import Rank from "./Rank.svelte";

  interface Props {
    caption: string;
    /** Over the scores. */
    heading: string;
    rows: readonly Row[];
    /** The reader's own row, if it is further down than `rows` reach. */
    below?: Row | null;
    scoreOf: (row: Row) => string | number;
    /** Under a name. */
    note?: Snippet<[Row]>;
    /** More cells for a row. It is given no row for their headings. */
    afterScore?: Snippet<[row?: Row, label?: string]>;
  }

  const { caption, heading, rows, below, scoreOf, note, afterScore }: Props = $props();

  const shown = $derived(below ? [...rows, below] : rows);
  const labels = $derived(distinctNames(shown.map(({ player }) => player)));
  const rankWidth = $derived(Math.max(grouped(below?.rank ?? 0).length * 0.625, 2.25));
</script>

<table class="table" style:--rank-width="{rankWidth}rem">
  <caption class="visually-hidden">{caption}</caption>
  <thead>
    <tr>
      <th scope="col" class="rank">{t.rank()}</th>
      <th scope="col">{t.player()}</th>
      <th scope="col" class="score"><span>{heading}</span></th>
      {@render afterScore?.()}
    </tr>
  </thead>
  <tbody>
    {#each shown as row (row.player.id)}
      {const label = $derived(labels.get(row.player.id))}
      <tr class={{ own: row.player.id === session.player?.id, below: row === below }}>
        <td class="rank">
          {#if row.rank === null}<span class="muted" role="img" aria-label={t.noRank()}>
              –
            </span>{:else}<Rank rank={row.rank} />{/if}
        </td>
        <th scope="row">
          <PlayerName player={row.player} {label} />
          {#if note}<span class="note muted numeric">{@render note(row)}</span>{/if}
        </th>
        <td class="score numeric">{scoreOf(row)}</td>
        {@render afterScore?.(row, label)}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --edge: clamp(var(--space-2), 2vw, var(--space-5));
    table-layout: fixed;
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
  }

  thead :global(th) {
    padding-block: var(--space-2);
    font-size: 0.8125rem;
    white-space: nowrap;
  }

  tbody tr {
    height: 3rem;
  }

  tbody th {
    font-weight: inherit;
  }

  .rank {
    width: calc(var(--rank-width) + var(--edge));
    padding-inline: var(--edge) 0;
    text-align: center;
  }

  .score {
    width: 4.25rem;
    text-align: end;
  }

  .score:last-child {
    width: calc(3.5rem + var(--edge));
    padding-right: calc(var(--edge) + var(--space-2));
  }

  /* A long heading reaches back over the names' column, whose own heading is short. */
  th.score span {
    display: flex;
    justify-content: flex-end;
  }

  td.score {
    font-weight: 700;
  }

  .own {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }

  .below {
    border-top: 2px dashed var(--line-strong);
  }

  .note {
    display: block;
    font-size: 0.8125rem;
  }
</style>

<!-- Running totals between rounds. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Seat } from "#rules";
  import * as t from "#text/game-pieces";
  import SeatMark from "#web/ui/SeatMark.svelte";

  interface Props {
    names: readonly string[];
    totals: readonly number[] | null;
    /** The heading of the column that `children` fills. */
    heading: string;
    children: Snippet<[Seat]>;
  }

  const { names, totals, heading, children }: Props = $props();
</script>

<table class="table">
  <thead>
    <tr>
      <th scope="col">{t.player()}</th>
      <th scope="col">{heading}</th>
      {#if totals}<th scope="col" class="total">{t.total()}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each names as name, seat (seat)}
      <tr>
        <th scope="row">
          <span class="who"><SeatMark {seat} /> <bdi translate="no">{name}</bdi></span>
        </th>
        <td>{@render children(seat)}</td>
        {#if totals}<td class="total numeric"><b>{totals[seat]}</b></td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
    width: 100%;
  }

  th:first-child {
    width: 38%;
    font-weight: 600;
    line-height: 1.2;
  }

  th,
  td {
    padding-inline: var(--space-1);
    overflow-wrap: anywhere;
  }

  .who {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .total {
    width: 3.75rem;
    text-align: right;
  }
</style>

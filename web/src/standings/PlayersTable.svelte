<script lang="ts" generics="Row extends { player: Player; rank: number | null }">
  import type { Snippet } from "svelte";
  import type { Player } from "#api";
  import { session } from "#web/session/session.svelte.ts";
  import PlayerName from "./PlayerName.svelte";
  import Rank from "./Rank.svelte";
  import { tellApart } from "./tell-apart.ts";
  import "./ranking.css";

  interface Props {
    caption: string;
    /** Over the scores. */
    heading: string;
    rows: readonly Row[];
    scoreOf: (row: Row) => string | number;
    /** Under a name. */
    note?: Snippet<[Row]>;
  }

  const { caption, heading, rows, scoreOf, note }: Props = $props();

  const labels = $derived(tellApart(rows.map(({ player }) => player)));
</script>

<table class="table ranking">
  <caption class="visually-hidden">{caption}</caption>
  <thead>
    <tr>
      <th scope="col" class="rank">Rank</th>
      <th scope="col">Player</th>
      <th scope="col" class="score">{heading}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.player.id)}
      <tr class={{ own: row.player.id === session.player?.id }}>
        <td class="rank">
          {#if row.rank === null}<span class="muted">–</span>{:else}<Rank rank={row.rank} />{/if}
        </td>
        <th scope="row">
          <PlayerName player={row.player} label={labels.get(row.player.id)} />
          {#if note}<span class="note muted numeric">{@render note(row)}</span>{/if}
        </th>
        <td class="score numeric">{scoreOf(row)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .note {
    display: block;
    font-size: 0.8125rem;
  }
</style>

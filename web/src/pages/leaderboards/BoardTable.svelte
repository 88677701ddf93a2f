<script lang="ts">
  import type { Entry, Player } from "#api";
  import { boardTitle } from "#messages/boards.ts";
  import { grouped } from "#web/platform/format/numbers.ts";
  import { figureOf, ratingText, replayPath, type Board } from "#web/standings/boards.ts";
  import PlayerName from "#web/standings/PlayerName.svelte";
  import Rank from "#web/standings/Rank.svelte";
  import Button from "#web/ui/Button.svelte";
  import "#web/standings/ranking.css";
  import ReplayChoice from "#web/standings/ReplayChoice.svelte";
  import { labelsOf, ownBelow, type Standings } from "#web/standings/standings.ts";

  const { board, standings }: { board: Board; standings: Standings } = $props();

  const below = $derived(ownBelow(standings));
  const labels = $derived(labelsOf(standings));
  let chosen = $state.raw<Player | null>(null);
  const rankWidth = $derived(Math.max(grouped(below?.rank ?? 0).length * 0.625, 2.25));
</script>

{#snippet row(entry: Entry)}
  <tr class={{ own: entry.player.id === standings.own?.player.id, below: entry === below }}>
    <td class="rank"><Rank rank={entry.rank} /></td>
    <th scope="row">
      <PlayerName player={entry.player} label={labels.get(entry.player.id)} />
      {#if entry.rating}<span class="rating muted numeric">{ratingText(entry.rating)}</span>{/if}
    </th>
    <td class="score numeric">{figureOf(board, entry.score)}</td>
    <td class="replay">
      <Button
        variant="quiet"
        size="small"
        icon="play"
        href={board.game === "overall" ? undefined : replayPath(entry)}
        onclick={() => (chosen = entry.player)}
        aria-label="Replay of {labels.get(entry.player.id)}"
      >
        <span class="word">Replay</span>
      </Button>
    </td>
  </tr>
{/snippet}

<table class="table ranking" style:--rank-width="{rankWidth}rem">
  <caption class="visually-hidden">{boardTitle(board)}</caption>
  <thead>
    <tr>
      <th scope="col" class="rank">Rank</th>
      <th scope="col">Player</th>
      <th scope="col" class="score">{board.measure.heading}</th>
      <th scope="col" class="replay"><span class="visually-hidden">Replay</span></th>
    </tr>
  </thead>
  <tbody>
    {#each standings.entries as entry (entry.player.id)}{@render row(entry)}{/each}
    {#if below}{@render row(below)}{/if}
  </tbody>
</table>
{#if chosen}<ReplayChoice
    player={chosen}
    period={board.period}
    onclose={() => (chosen = null)}
  />{/if}

<style>
  table .replay {
    width: 7.5rem;
    padding: 0;
    text-align: center;
  }

  @media (width < 36rem) {
    table .replay {
      width: 3.25rem;
    }

    .word {
      display: none;
    }
  }

  .rating {
    display: block;
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  .below {
    border-top: 2px dashed var(--line-strong);
  }
</style>

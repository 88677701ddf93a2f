<script lang="ts">
  import type { LeagueTable } from "#api";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import PlayersTable from "#web/standings/PlayersTable.svelte";
  import { gamesPlayed, pointsRank } from "./rows.ts";

  const { rows, caption }: { rows: LeagueTable; caption: string } = $props();
</script>

<PlayersTable
  {caption}
  heading="Points"
  rows={rows.map((row) => ({ ...row, rank: pointsRank(row) }))}
  scoreOf={({ points }) => points}
>
  {#snippet note({ games })}
    <!-- In place of the games' columns, where there is no room for them. -->
    <span class="chips">
      {#each gamesPlayed(games) as game (game)}
        <span data-game={game}>
          <b aria-hidden="true">{GAME_TITLES[game].charAt(0)}</b>
          <span class="visually-hidden">{GAME_TITLES[game]}</span>
          {games[game]}
        </span>
      {/each}
    </span>
  {/snippet}
  {#snippet beforeScore(row)}
    {#each GAME_IDS as game (game)}
      {#if !row}
        <th scope="col" class="game" data-game={game}>{GAME_TITLES[game]}</th>
      {:else if row.games[game] === undefined}
        <td class="game muted"><span role="img" aria-label="Not played">–</span></td>
      {:else}
        <td class="game numeric">{row.games[game]}</td>
      {/if}
    {/each}
  {/snippet}
</PlayersTable>

<style>
  .game {
    width: 6.75rem;
    padding-inline: 0;
    text-align: center;
  }

  th.game,
  b {
    color: var(--accent);
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
  }

  @media (width < 50rem) {
    .game {
      display: none;
    }
  }

  @media (width >= 50rem) {
    .chips {
      display: none;
    }
  }
</style>

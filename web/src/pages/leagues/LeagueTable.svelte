<script lang="ts">
  import type { LeagueTable } from "#api";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import { session } from "#web/session/session.svelte.ts";
  import PlayerName from "#web/standings/PlayerName.svelte";
  import Rank from "#web/standings/Rank.svelte";
  import { tellApart } from "#web/standings/tell-apart.ts";
  import "#web/standings/ranking.css";
  import { gamesPlayed } from "./rows.ts";

  const { rows, caption }: { rows: LeagueTable; caption: string } = $props();

  const labels = $derived(tellApart(rows.map(({ player }) => player)));
</script>

{#snippet notPlayed()}
  <span class="muted" aria-hidden="true">–</span><span class="visually-hidden">Not played</span>
{/snippet}

<table class="table ranking">
  <caption class="visually-hidden">{caption}</caption>
  <thead>
    <tr>
      <th scope="col" class="rank">Rank</th>
      <th scope="col">Player</th>
      {#each GAME_IDS as game (game)}
        <th scope="col" class="game" data-game={game}>{GAME_TITLES[game]}</th>
      {/each}
      <th scope="col" class="score">Points</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { rank, player, points, games } (player.id)}
      {const played = $derived(gamesPlayed(games))}
      <tr class={{ own: player.id === session.player?.id }}>
        <td class="rank">
          {#if played.length > 0}<Rank {rank} />{:else}{@render notPlayed()}{/if}
        </td>
        <th scope="row">
          <PlayerName {player} label={labels.get(player.id)} />
          <!-- In place of the games' columns, where there is no room for them. -->
          <span class="chips numeric">
            {#each played as game (game)}
              <span data-game={game}>
                <b aria-hidden="true">{GAME_TITLES[game].charAt(0)}</b>
                <span class="visually-hidden">{GAME_TITLES[game]}</span>
                {games[game]}
              </span>
            {/each}
          </span>
        </th>
        {#each GAME_IDS as game (game)}
          <td class="game numeric">
            {#if played.includes(game)}{games[game]}{:else}{@render notPlayed()}{/if}
          </td>
        {/each}
        <td class="score numeric">{points}</td>
      </tr>
    {/each}
  </tbody>
</table>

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
    color: var(--ink-soft);
    font-size: 0.8125rem;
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

<script lang="ts">
  import type { Player } from "#api";
  import { boardTitle } from "#messages/boards.ts";
  import * as common from "#text/common";
  import * as t from "#text/leaderboard-page";
  import { figureOf, ratingText, replayPath, type Board } from "#web/standings/boards.ts";
  import PlayersTable from "#web/standings/PlayersTable.svelte";
  import ReplayChoice from "#web/standings/ReplayChoice.svelte";
  import { ownBelow, type Standings } from "#web/standings/standings.ts";
  import Button from "#web/ui/Button.svelte";

  const { board, standings }: { board: Board; standings: Standings } = $props();

  let chosen = $state.raw<Player | null>(null);
</script>

<PlayersTable
  caption={boardTitle(board)}
  heading={board.measure.heading()}
  rows={standings.entries}
  below={ownBelow(standings)}
  scoreOf={({ score }) => figureOf(board, score)}
>
  {#snippet note({ rating })}{rating ? ratingText(rating) : ""}{/snippet}
  {#snippet afterScore(entry, label)}
    {#if entry && label !== undefined}
      <td class="replay">
        <Button
          variant="quiet"
          size="small"
          icon="play"
          href={board.game === "overall" ? undefined : replayPath(entry)}
          onclick={() => (chosen = entry.player)}
          aria-label={t.replayOf({ name: label })}
        >
          <span class="word">{common.replay()}</span>
        </Button>
      </td>
    {:else}
      <th scope="col" class="replay"><span class="visually-hidden">{common.replay()}</span></th>
    {/if}
  {/snippet}
</PlayersTable>

{#if chosen}<ReplayChoice
    player={chosen}
    period={board.period}
    onclose={() => (chosen = null)}
  />{/if}

<style>
  .replay {
    width: 7.5rem;
    padding: 0;
    text-align: center;
  }

  @media (width < 36rem) {
    .replay {
      width: 3.25rem;
    }

    .word {
      display: none;
    }
  }
</style>

<script lang="ts">
  import type { Entry, Player } from "#api";
  import { PODIUM_PLACES } from "#api/leaderboards/boards.ts";
  import { boardTitle } from "#messages/boards.ts";
  import * as common from "#text/common";
  import * as t from "#text/standings";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { playersText } from "#web/platform/format/numbers.ts";
  import Button from "#web/ui/Button.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import { figureOf, isDaily, replayPath, type Board } from "./boards.ts";
  import BotMarks from "./BotMarks.svelte";
  import { playersBeside } from "./place-text.ts";
  import PlayerName from "./PlayerName.svelte";
  import Rank from "./Rank.svelte";
  import ReplayChoice from "./ReplayChoice.svelte";
  import { labelsOf, type Standings } from "./standings.ts";

  interface Props {
    board: Board;
    /** Left out while it loads, and `null` if it failed. The podium is always the same size. */
    standings: Standings | null | undefined;
    onretry?: () => unknown;
  }

  const { board, standings, onretry }: Props = $props();

  const own = $derived(standings?.own);
  const labels = $derived(standings && labelsOf(standings));
  let chosen = $state.raw<Player | null>(null);
</script>

{#snippet place({ rank, player, score }: Entry)}
  <Rank {rank} /><PlayerName {player} label={labels?.get(player.id)} /><strong class="numeric">
    {figureOf(board, score)}
  </strong><span class="replay small muted">
    <Icon name="play" /><span class="visually-hidden">{common.replay()}</span>
  </span>
{/snippet}

{#snippet strong(text: string)}<strong>{text}</strong>{/snippet}

{#if standings === null}
  <div class="room failed small muted">
    {t.boardFailed()}
    <Button size="small" icon="repeat" onclick={() => onretry?.()}>{common.tryAgain()}</Button>
  </div>
{:else if standings?.entries.length === 0}
  <div class="room"><BotMarks {board} /></div>
{:else}
  <ol aria-busy={!standings}>
    {#each { length: PODIUM_PLACES }, index (index)}
      {const entry = $derived(standings?.entries[index])}
      {#if !entry}
        <li class="vacant" aria-hidden="true"></li>
      {:else if board.game === "overall"}
        <li>
          <button class="place" onclick={() => (chosen = entry.player)}>
            {@render place(entry)}
          </button>
        </li>
      {:else}
        <li><a class="place" href={linkTo(replayPath(entry))}>{@render place(entry)}</a></li>
      {/if}
    {/each}
  </ol>
{/if}
<p class="small muted">
  {#if standings === undefined}
    {t.loading()}
  {:else if own?.rating?.provisional}
    <Sentence of={t.ratedProvisionally({ rating: own.score })} {strong} />
  {:else if standings && own}
    {const total = $derived(playersBeside(standings.total, own.isListed))}
    <Sentence of={t.ownPlace({ place: own.rank, total })} {strong} />
  {:else if standings?.entries.length === 0}
    <Sentence of={t.nobodyYet()}>
      {#snippet first(text)}
        <a
          href={linkTo(isDaily(board) ? "/daily" : `/play/${board.game}`)}
          aria-label={t.beFirstOn({ board: boardTitle(board) })}
        >
          {text}
        </a>
      {/snippet}
    </Sentence>
  {:else if standings}
    {playersText(standings.total)}
  {/if}
</p>
{#if chosen}<ReplayChoice
    player={chosen}
    period={board.period}
    onclose={() => (chosen = null)}
  />{/if}

<style>
  .place,
  .vacant {
    --name-wrap: nowrap;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 2.25rem;
  }

  .place {
    width: calc(100% + 2 * var(--space-1));
    border: 0;
    background: none;
    font: inherit;
    cursor: pointer;
    margin-inline: calc(-1 * var(--space-1));
    padding-inline: var(--space-1);
    border-radius: var(--radius-s);
    color: inherit;
    text-decoration: none;
  }

  .place:is(:hover, :active) {
    background: var(--accent-soft);
  }

  .replay {
    display: flex;
  }

  li strong {
    margin-left: auto;
  }

  .vacant::before,
  .vacant::after {
    content: "";
    border: 1px dashed var(--line);
    border-radius: 1rem;
  }

  .vacant::before {
    width: 1.75rem;
    height: 1.75rem;
    border-color: var(--line-strong);
    opacity: 0.6;
  }

  .vacant::after {
    flex: 1;
  }

  [aria-busy="true"] {
    animation: pulse 1.4s ease-in-out infinite;
  }

  [aria-busy="true"] li::before,
  [aria-busy="true"] li::after {
    min-height: 0.75rem;
    border-color: transparent;
    background: var(--line);
  }

  .room {
    min-height: 6.75rem;
  }

  .failed {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-1);
  }

  p {
    min-height: 1.75rem;
    padding-top: var(--space-1);
  }

  p strong {
    color: var(--ink);
  }
</style>

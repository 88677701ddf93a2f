<script lang="ts">
  import { grouped, ordinal, playersText } from "#web/lib/numbers.ts";
  import Icon from "#web/ui/Icon.svelte";
  import { figureOf, replayPath, type Board } from "./boards.ts";
  import { PODIUM_PLACES } from "./load.ts";
  import PlayerName from "./PlayerName.svelte";
  import Rank from "./Rank.svelte";
  import type { Standings } from "./standings.ts";

  interface Props {
    board: Board;
    /** Left out while it loads. The podium is the same size before and after. */
    standings: Standings | undefined;
  }

  const { board, standings }: Props = $props();
</script>

<ol aria-busy={!standings}>
  {#each { length: PODIUM_PLACES }, place (place)}
    {const entry = $derived(standings?.entries[place])}
    {#if entry}
      <li>
        <a href={replayPath(entry)}>
          <Rank rank={entry.rank} /><PlayerName player={entry.player} /><strong class="numeric">
            {figureOf(board, entry.score)}
          </strong><span class="replay small muted">
            <Icon name="play" /><span class="visually-hidden">Replay</span>
          </span>
        </a>
      </li>
    {:else}
      <li class="vacant" aria-hidden="true"></li>
    {/if}
  {/each}
</ol>
<p class="small muted">
  {#if !standings}
    Loading…
  {:else if standings.own}
    You are <strong>{ordinal(standings.own.rank)}</strong> of {grouped(standings.total)}
  {:else}
    {standings.total === 0 ? "Nobody yet. Be the first." : playersText(standings.total)}
  {/if}
</p>

<style>
  a,
  .vacant {
    --name-wrap: nowrap;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 2.25rem;
  }

  a {
    margin-inline: calc(-1 * var(--space-1));
    padding-inline: var(--space-1);
    border-radius: var(--radius-s);
    color: inherit;
    text-decoration: none;
  }

  a:is(:hover, :active) {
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

  p {
    padding-top: var(--space-1);
  }

  p strong {
    color: var(--ink);
  }
</style>

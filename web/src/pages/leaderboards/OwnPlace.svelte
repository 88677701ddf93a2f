<script lang="ts">
  import { ceilingText } from "#messages/boards.ts";
  import { grouped } from "#rules/text.ts";
  import { ordinal } from "#web/platform/format/numbers.ts";
  import { hasPassed, ratingText, type Board } from "#web/standings/boards.ts";
  import { playersBeside } from "#web/standings/place-text.ts";
  import type { Standings } from "#web/standings/standings.ts";
  import Distribution from "./Distribution.svelte";
  import PlayButton from "./PlayButton.svelte";

  const { board, standings }: { board: Board; standings: Standings } = $props();

  const { own, total, days } = $derived(standings);
</script>

<section class="card" aria-label="Your place">
  <div class="place">
    {#if own?.rating?.provisional}
      <p><span class="display rank">Rated {own.score}</span></p>
      <p>{ratingText(own.rating)}. You would be {ordinal(own.rank)}.</p>
      <PlayButton {board} />
    {:else if own}
      {const players = $derived(playersBeside(total, own.isListed))}
      <p><span class="display rank">{ordinal(own.rank)}</span> of {grouped(players)}</p>
      <p>
        {#if !own.isListed}
          With <strong>{board.measure.phrase(own.score)}</strong>. Only you see this, since you
          <a href="/me">keep off the public boards</a>.
        {:else}
          With <strong>{board.measure.phrase(own.score)}</strong>,
          {#if total === 1}
            you {days?.final ? "had" : "have"} this board to yourself.
          {:else}
            you equal or beat {Math.max(Math.floor(own.percentile), 1)}% of players.
          {/if}
        {/if}
      </p>
    {:else}
      <p class="display">You aren’t on this board{hasPassed(board) ? "" : " yet"}</p>
      <PlayButton {board} />
    {/if}
    {#if own?.rating?.ceiling}<p class="small muted">{ceilingText(own.rating.ceiling)}</p>{/if}
  </div>
  {#if standings.distribution.length > 0}<Distribution {board} {standings} />{/if}
</section>

<style>
  .place {
    display: grid;
    align-content: start;
    justify-items: start;
    gap: var(--space-2);
    min-height: 6.25rem;
  }

  p.display {
    font-size: var(--text-l);
  }

  /* Beside a long table, it stays in view. */
  @media (width >= 52rem) {
    section:not(:has(:global(details[open]))) {
      position: sticky;
      top: var(--space-4);
    }
  }

  .rank {
    color: var(--accent);
    font-size: 2.25rem;
    line-height: 1;
  }
</style>

<script lang="ts">
  import { ceilingText } from "#messages/boards.ts";
  import * as t from "#text/leaderboard-page";
  import { ordinal } from "#web/platform/format/numbers.ts";
  import { hasPassed, ratingText, type Board } from "#web/standings/boards.ts";
  import { playersBeside } from "#web/standings/place-text.ts";
  import type { Standings } from "#web/standings/standings.ts";
  import Sentence from "#web/ui/Sentence.svelte";
  import Distribution from "./Distribution.svelte";
  import PlayButton from "./PlayButton.svelte";

  const { board, standings }: { board: Board; standings: Standings } = $props();

  const { own, total, days } = $derived(standings);
</script>

<section class="card" aria-label={t.yourPlace()}>
  <div class="place">
    {#if own?.rating?.provisional}
      <p><span class="display rank">{t.rated({ rating: own.score })}</span></p>
      <p>{ratingText(own.rating)}. {t.wouldBe({ rank: own.rank })}</p>
      <PlayButton {board} />
    {:else if own}
      {const players = $derived(playersBeside(total, own.isListed))}
      {const score = $derived(board.measure.phrase(own.score))}
      <p>
        <Sentence of={t.placeAmong({ place: ordinal(own.rank), players })}>
          {#snippet rank(text)}<span class="display rank">{text}</span>{/snippet}
        </Sentence>
      </p>
      <p>
        {#if !own.isListed}
          <Sentence of={t.unlisted({ score })} setting="/me" />
        {:else if total === 1}
          <Sentence of={t.alone({ score, isFinal: days?.final ?? false })} />
        {:else}
          {const share = $derived(Math.max(Math.floor(own.percentile), 1) / 100)}
          <Sentence of={t.percentile({ score, share })} />
        {/if}
      </p>
    {:else}
      <p class="display">{hasPassed(board) ? t.notOnBoard() : t.notOnBoardYet()}</p>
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

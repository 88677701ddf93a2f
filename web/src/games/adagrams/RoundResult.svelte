<script lang="ts">
  import { roundHeadline, tieText } from "#messages/adagrams.ts";
  import type { Options, Round } from "#rules/adagrams/game.ts";
  import Define from "#web/coach/meanings/Define.svelte";
  import Felt from "../common/Felt.svelte";
  import Par from "./Par.svelte";
  import RoundWords from "./RoundWords.svelte";
  import Word from "./Word.svelte";

  interface Props {
    round: Round;
    /** From 1. */
    number: number;
    names: readonly string[];
    options: Options;
    totals: readonly number[];
  }

  const { round, number, names, options, totals }: Props = $props();

  const tie = $derived(tieText(round, options));
</script>

<section aria-label="Round {number}">
  <Felt>
    <div class="winner">
      <h2>{roundHeadline(round, number, names, options)}</h2>
      {#if round.winner}<Define word={round.winner.word}>
          <Word word={round.winner.word} />
        </Define>{/if}
      {#if tie}<p class="small">{tie}</p>{/if}
      <p class="small">From <span>{round.hand.join(" ")}</span></p>
    </div>
  </Felt>
  {#if names.length === 1 && options.dictionary}<Par {round} />{/if}
  <RoundWords {round} {names} {options} {totals} />
</section>

<style>
  section,
  .winner {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .winner {
    padding-block: clamp(0.5rem, 3cqi, 1.5rem);
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    color: inherit;
    font-size: var(--text-l);
  }

  p span {
    letter-spacing: 0.05em;
  }
</style>

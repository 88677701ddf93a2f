<script lang="ts">
  import { roundHeadline, tieText } from "#messages/adagrams.ts";
  import type { Options, Round } from "#rules/adagrams/game.ts";
  import { hasMeanings, languageOf } from "#rules/adagrams/languages/language.ts";
  import * as t from "#text/adagrams-board";
  import Define from "#web/coach/meanings/Define.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
  import Felt from "../common/Felt.svelte";
  import From from "./From.svelte";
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

  const language = $derived(languageOf(options));
  const tie = $derived(tieText(round, options));
</script>

<section aria-label={t.round({ round: number })}>
  <Felt>
    <div class="winner">
      <h2><WithNames text={roundHeadline(round, number, names, options)} {names} /></h2>
      {#if round.winner && hasMeanings(language)}
        <Define word={round.winner.word}><Word word={round.winner.word} {language} /></Define>
      {:else if round.winner}
        <Word word={round.winner.word} {language} />
      {/if}
      {#if tie}<p class="small">{tie}</p>{/if}
      <p class="small"><From hand={round.hand} /></p>
    </div>
  </Felt>
  {#if names.length === 1 && options.dictionary}<Par {round} {language} />{/if}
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
</style>

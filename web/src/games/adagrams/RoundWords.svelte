<script lang="ts">
  import type { Options, Round } from "#rules/adagrams/game.ts";
  import { scoringWord } from "#rules/adagrams/scoring.ts";
  import { languageOf } from "#rules/adagrams/languages/language.ts";
  import * as t from "#text/adagrams-board";
  import { nameOf } from "../common/seats.ts";
  import Totals from "../common/Totals.svelte";
  import WordList from "./WordList.svelte";

  interface Props {
    round: Round;
    names: readonly string[];
    options: Options;
    totals: readonly number[] | null;
  }

  const { round, names, options, totals }: Props = $props();
</script>

<Totals {names} {totals} heading={t.wordsHeading()}>
  {#snippet children(seat)}
    {const words = $derived(round.words.filter((played) => played.seat === seat))}
    {#if words.length > 0}
      <WordList
        label={t.wordsOf({ name: nameOf({ names }, seat) })}
        language={languageOf(options)}
        {words}
        best={scoringWord(round, seat, options)}
      />
    {:else}
      <span class="muted">{t.none()}</span>
    {/if}
  {/snippet}
</Totals>

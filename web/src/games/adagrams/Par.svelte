<!-- How a solo round went against par. -->
<script lang="ts">
  import { parText, wordsToDefine } from "#engines/adagrams/par-wording.ts";
  import type { Round } from "#rules/adagrams/game.ts";
  import type { WordLanguage } from "#rules/adagrams/languages/language.ts";
  import * as t from "#text/adagrams-board";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { appraisalsOf } from "./appraisals.ts";

  const { round, language }: { round: Round; language: WordLanguage } = $props();

  const letters = $derived(round.hand.join(""));
  const appraisals = resource(() => appraisalsOf([Array.from(letters)], language));
  const appraisal = $derived(appraisals.value?.[0]);
</script>

<p role="status">
  {#if appraisal}
    <WithMeanings
      text={parText(appraisal, round.winner)}
      words={wordsToDefine(language, appraisal.par, appraisal.curiosity)}
    />
  {:else if appraisals.error}
    <span class="muted">{t.parNotLoaded()}</span>
  {/if}
</p>

<style>
  /* The button below must not move when par arrives. */
  p {
    min-height: 3lh;
    align-content: center;
    text-align: center;

    @container (width > 32rem) {
      min-height: 2lh;
    }
  }
</style>

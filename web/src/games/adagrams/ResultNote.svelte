<!-- The par of each finished round. -->
<script lang="ts">
  import type { View } from "#rules/adagrams/game.ts";
  import { languageOf } from "#rules/adagrams/languages/language.ts";
  import * as t from "#text/adagrams-board";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import type { Position } from "../game-ui.ts";
  import { appraisalsOf } from "./appraisals.ts";
  import WordList from "./WordList.svelte";

  const { view }: Position<View> = $props();

  const hands = $derived(view.past.map(({ hand }) => hand));
  const language = $derived(languageOf(view.options));
  const appraisals = resource(() => appraisalsOf(hands, language));
  const pars = $derived(appraisals.value?.flatMap(({ par }) => par ?? []) ?? []);
</script>

{#if hands.length > 0 && !appraisals.error}
  <div>
    <p class="small muted">{t.parOfEachHand()}</p>
    <WordList label={t.par()} {language} words={pars} inOrder />
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-rows: auto minmax(1.75rem, auto);
    gap: var(--space-1);
    justify-items: center;
  }

  div :global(ul) {
    justify-content: center;
  }
</style>

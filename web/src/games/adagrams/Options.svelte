<script lang="ts">
  import { untrack } from "svelte";
  import type { Options } from "#rules/adagrams/game.ts";
  import { languageOf, optionFor, type WordLanguage } from "#rules/adagrams/languages/language.ts";
  import * as t from "#text/adagrams-board";
  import Segmented from "#web/ui/Segmented.svelte";
  import Select from "#web/ui/Select.svelte";
  import Switch from "#web/ui/Switch.svelte";
  import OptionsNote from "../common/OptionsNote.svelte";
  import { numbersFrom } from "../common/choices.ts";
  import type { OptionsProps } from "../game-ui.ts";
  import LanguageChoice from "./LanguageChoice.svelte";

  let { options = $bindable(), seatCount }: OptionsProps<Options> = $props();

  const SCORINGS = [
    { value: "best", label: t.scoringBest() },
    { value: "everyone", label: t.scoringEveryone() },
  ] as const;

  const scoring = $derived(options.scoring ?? "best");
  const usualScoring = untrack(() => scoring);
  const language = $derived(languageOf(options));

  function choose(chosen: WordLanguage): void {
    const others = { ...options };
    delete others.language;
    options = { ...others, ...optionFor(chosen) };
  }
</script>

<div class="language">
  <LanguageChoice bind:value={() => language, choose} />
  <OptionsNote game="adagrams" {options} />
</div>
<Select
  label={t.rounds()}
  options={numbersFrom(1, 10)}
  bind:value={() => options.rounds, (rounds) => (options = { ...options, rounds })}
/>
{#if seatCount > 1 || scoring !== usualScoring}
  <Segmented
    label={t.scoringLabel()}
    options={SCORINGS}
    bind:value={() => scoring, (scoring) => (options = { ...options, scoring })}
  />
{/if}
<Switch
  label={t.dictionaryLabel()}
  hint={t.dictionaryHint({ language })}
  bind:checked={() => options.dictionary, (dictionary) => (options = { ...options, dictionary })}
/>

<style>
  .language {
    display: grid;
    gap: var(--space-1);
  }
</style>

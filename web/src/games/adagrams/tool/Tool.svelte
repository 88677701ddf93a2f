<script lang="ts">
  import type { Survey } from "#engines/adagrams/index.ts";
  import { wordsToDefine } from "#engines/adagrams/par-wording.ts";
  import { hasMeanings } from "#rules/adagrams/languages/language.ts";
  import { drawHand } from "#rules/adagrams/letters.ts";
  import * as t from "#text/adagrams-tool";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import { address } from "#web/platform/addresses/address.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import { adviceOn } from "../../common/advice.svelte.ts";
  import Verdict from "../../common/Verdict.svelte";
  import type { Summary } from "../../game-ui.ts";
  import { surveyOf } from "../appraisals.ts";
  import LanguageChoice from "../LanguageChoice.svelte";
  import Tiles from "../Tiles.svelte";
  import { languageIn, makeQuery, parseHand } from "./address.ts";
  import Words from "./Words.svelte";

  const here = address();
  const text = $derived(here.query.get("letters") ?? "");
  const language = $derived(languageIn(here.query));
  const parsed = $derived(parseHand(text, language));
  const hand = $derived(parsed.ok ? parsed.value : []);

  const advice = adviceOn(
    "adagrams",
    () => (hand.length > 0 ? { hand, language } : null),
    (analyst, view) => surveyOf(analyst, view.hand, view.language),
  );

  function write(letters: string): void {
    here.write(makeQuery(letters, language));
  }

  function deal(): void {
    write(drawHand((bound) => Math.floor(Math.random() * bound), language).join(""));
  }

  function summary({ par, common, rarer, obscure }: Survey): Summary {
    const count = t.count({ count: common.length + rarer.length + obscure.length });
    if (!par) return { text: count };
    return { text: `${count} ${t.par(par)}`, words: wordsToDefine(language, par) };
  }
</script>

<div class="tool stack">
  <TextField
    label={t.letters()}
    placeholder={t.upToTen()}
    keepsDraft={false}
    autocapitalize="characters"
    spellcheck={false}
    error={parsed.ok ? null : parsed.refusal.detail}
    bind:value={() => text, write}
  >
    {#snippet after()}
      <Button icon="shuffle" onclick={deal}>{t.deal()}</Button>
    {/snippet}
  </TextField>
  <LanguageChoice bind:value={() => language, (chosen) => here.write(makeQuery(text, chosen))} />
  {#if hand.length > 0}<Tiles
      letters={hand.join("")}
      {language}
      label={hand.join(", ")}
      size="3.5rem"
    />{/if}
  <Verdict error={advice.error}>
    {#if advice.answer}
      <WithMeanings {...summary(advice.answer)} />
    {:else}
      {hand.length > 0 ? t.looking() : t.prompt()}
    {/if}
  </Verdict>
  {#if advice.answer}
    {const obscure = $derived(t.obscure({ hasMeanings: hasMeanings(language) }))}
    <Words title={t.common()} words={advice.answer.common} />
    <Words title={t.rarer()} words={advice.answer.rarer} />
    <Words title={obscure} words={advice.answer.obscure} />
  {/if}
</div>

<style>
  .tool {
    max-width: 45rem;
  }
</style>

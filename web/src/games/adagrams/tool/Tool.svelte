<script lang="ts">
  import type { FoundWord } from "#engines/adagrams/index.ts";
  import { drawHand } from "#rules/adagrams/letters.ts";
  import { plural } from "#rules/text.ts";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import { address } from "#web/platform/addresses/address.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import { adviceOn } from "../../common/advice.svelte.ts";
  import Verdict from "../../common/Verdict.svelte";
  import type { Summary } from "../../game-ui.ts";
  import Tiles from "../Tiles.svelte";
  import { parseHand } from "./address.ts";
  import Words from "./Words.svelte";

  const here = address();
  const text = $derived(here.query.get("letters") ?? "");
  const parsed = $derived(parseHand(text));
  const hand = $derived(parsed.ok ? parsed.value : []);

  const advice = adviceOn(
    "adagrams",
    () => (hand.length > 0 ? { hand } : null),
    (analyst, view) => analyst.ask("words", view.hand),
  );

  function write(letters: string): void {
    here.write(letters === "" ? "" : `?${new URLSearchParams({ letters }).toString()}`);
  }

  function summary(common: readonly FoundWord[], rare: readonly FoundWord[]): Summary {
    const [par] = common;
    const count = `These letters spell ${plural(common.length + rare.length, "word")}.`;
    if (!par) return { text: count };
    return {
      text: `${count} Par, the best common one, is ${par.word} (${par.score}).`,
      words: [par.word],
    };
  }
</script>

<div class="tool stack">
  <TextField
    label="Letters"
    placeholder="Up to ten"
    keepsDraft={false}
    autocapitalize="characters"
    spellcheck={false}
    error={parsed.ok ? null : parsed.refusal.detail}
    bind:value={() => text, write}
  >
    {#snippet after()}
      <Button
        icon="shuffle"
        onclick={() => write(drawHand((bound) => Math.floor(Math.random() * bound)).join(""))}
      >
        Deal
      </Button>
    {/snippet}
  </TextField>
  {#if hand.length > 0}<Tiles letters={hand.join("")} label={hand.join(", ")} size="3.5rem" />{/if}
  <Verdict error={advice.error}>
    {#if advice.answer}
      <WithMeanings {...summary(advice.answer.common, advice.answer.rare)} />
    {:else}
      {hand.length > 0 ? "Looking…" : "Type a hand to see every word in it."}
    {/if}
  </Verdict>
  {#if advice.answer}
    <Words title="Common words" words={advice.answer.common} />
    <Words title="Rarer words" words={advice.answer.rare.filter((it) => it.hasMeaning)} />
    <Words
      title="Obscure words, with no meaning on file"
      words={advice.answer.rare.filter((it) => !it.hasMeaning)}
    />
  {/if}
</div>

<style>
  .tool {
    max-width: 45rem;
  }
</style>

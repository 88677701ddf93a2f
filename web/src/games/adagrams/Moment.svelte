<script lang="ts">
  import type { RoundChoice } from "#engines/adagrams/index.ts";
  import * as t from "#text/adagrams-board";
  import type { MomentProps } from "#web/coach/coach-ui.ts";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import Tiles from "./Tiles.svelte";

  const { decision, part }: MomentProps<RoundChoice> = $props();
  const { hand, language } = $derived(decision.facts);
</script>

{#if part === "scene"}
  <Tiles letters={hand.join("")} {language} label={t.hand({ letters: hand.join(", ") })} />
{:else}
  <WithMeanings text={decision[part]} words={decision.words} />
{/if}

<!-- How a solo round went against par. -->
<script lang="ts">
  import { parText, spellingsOf } from "#engines/adagrams/par-wording.ts";
  import type { Round } from "#rules/adagrams/game.ts";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { appraisalsOf } from "./appraisals.ts";

  const { round }: { round: Round } = $props();

  const letters = $derived(round.hand.join(""));
  const appraisals = resource(() => appraisalsOf([Array.from(letters)]));
  const appraisal = $derived(appraisals.value?.[0]);
</script>

<p role="status">
  {#if appraisal}
    <WithMeanings
      text={parText(appraisal, round.winner)}
      words={spellingsOf(appraisal.par, appraisal.curiosity)}
    />
  {:else if appraisals.error}
    <span class="muted">Par could not be loaded.</span>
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

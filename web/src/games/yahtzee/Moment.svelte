<script lang="ts">
  import type { YahtzeeChoice } from "#engines/yahtzee/index.ts";
  import * as t from "#text/yahtzee-board";
  import type { MomentProps } from "#web/coach/coach-ui.ts";
  import DiceRow from "./DiceRow.svelte";

  const { decision, part }: MomentProps<YahtzeeChoice> = $props();
</script>

{#if part === "scene"}
  <div class="scene"><DiceRow dice={decision.facts.dice} /></div>
{:else}
  {const act = $derived(decision.facts[part])}
  {#if "faces" in act && act.faces.length > 0}
    <div class="kept row" aria-hidden="true">{t.keep()} <DiceRow dice={act.faces} /></div>
    <span class="visually-hidden">{decision[part]}</span>
  {:else}
    {decision[part]}
  {/if}
{/if}

<style>
  .scene {
    --die: 2.125rem;
  }

  .kept {
    --die: 1.375rem;
    gap: 2px var(--space-2);
  }
</style>

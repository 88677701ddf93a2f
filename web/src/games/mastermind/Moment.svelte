<script lang="ts">
  import type { MastermindChoice } from "#engines/mastermind/index.ts";
  import { itemAt } from "#rules/lists.ts";
  import * as t from "#text/mastermind-board";
  import type { MomentProps } from "#web/coach/coach-ui.ts";
  import Line from "./Line.svelte";

  const { decision, part }: MomentProps<MastermindChoice> = $props();
  const { ignored, contradicts } = $derived(decision.facts);
</script>

{#if part !== "scene"}
  <div style:--peg="min(1.625rem, 6.5rem / {decision[part].length})">
    <Line of={decision[part]} />
  </div>
{:else if ignored && decision.oversight}
  <div class="scene row small muted">
    {t.knewFrom({ number: itemAt(contradicts, 0) })}
    <Line of={ignored} />
  </div>
{/if}

<style>
  .scene {
    --peg: 1.5rem;
  }
</style>

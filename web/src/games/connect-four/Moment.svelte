<script lang="ts">
  import type { ConnectFourChoice } from "#engines/connect-four/index.ts";
  import type { MomentProps } from "#web/coach/coach-ui.ts";
  import Diagram from "./Diagram.svelte";

  const { decision, part }: MomentProps<ConnectFourChoice> = $props();
  const { board, column, better } = $derived(decision.facts);
</script>

{#if part !== "scene"}
  {decision[part]}
{:else if decision.cost > 0}
  <Diagram {board} good={better} bad={[column]} />
{:else}
  <Diagram {board} good={[column]} />
{/if}

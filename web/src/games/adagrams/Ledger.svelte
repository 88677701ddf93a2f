<!-- The finished rounds, with everyone's words. -->
<script lang="ts">
  import type { View } from "#rules/adagrams/game.ts";
  import More from "#web/ui/More.svelte";
  import type { Position } from "../game-ui.ts";
  import RoundWords from "./RoundWords.svelte";

  const { view, names }: Position<View> = $props();
</script>

{#if view.past.length > 0}
  <section aria-label="Finished rounds">
    {#each view.past as round, index (index)}
      {const best = $derived(
        round.winner ? `${round.winner.word}, ${round.winner.score}` : "no word",
      )}
      <More title="Round {index + 1}: {best}">
        <p class="small muted">From {round.hand.join(" ")}</p>
        <RoundWords {round} {names} options={view.options} totals={null} />
      </More>
    {/each}
  </section>
{/if}

<style>
  p {
    padding-inline: var(--space-1);
  }
</style>

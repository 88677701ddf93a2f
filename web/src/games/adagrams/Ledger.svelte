<!-- The finished rounds, with everyone's words. -->
<script lang="ts">
  import type { View } from "#rules/adagrams/game.ts";
  import * as t from "#text/adagrams-board";
  import More from "#web/ui/More.svelte";
  import type { Position } from "../game-ui.ts";
  import From from "./From.svelte";
  import RoundWords from "./RoundWords.svelte";

  const { view, names }: Position<View> = $props();
</script>

{#if view.past.length > 0}
  <section aria-label={t.finishedRounds()}>
    {#each view.past as round, index (index)}
      {const title = $derived(
        round.winner
          ? t.roundWon({ ...round.winner, round: index + 1 })
          : t.roundBlank({ round: index + 1 }),
      )}
      <More {title}>
        <p class="small muted"><From hand={round.hand} /></p>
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

<!-- The hand from which a round's words were made. -->
<script lang="ts">
  import * as t from "#text/adagrams-board";
  import Sentence from "#web/ui/Sentence.svelte";

  const { hand }: { hand: readonly string[] } = $props();
</script>

<Sentence of={t.fromHand({ letters: hand.join(" ") })}>
  {#snippet tiles(text)}<span translate="no">{text}</span>{/snippet}
</Sentence>

<style>
  span {
    margin-inline-start: var(--space-1);
    letter-spacing: 0.05em;
  }
</style>

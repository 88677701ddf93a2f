<!-- A sentence whose words in capitals open their meanings. -->
<script lang="ts">
  import Define from "./Define.svelte";

  const { text }: { text: string } = $props();

  // A scored word is followed by its points, which a hand's letters and a player's name are not.
  const parts = $derived(text.split(/\b([A-Z]{2,10})(?= \(\d+\)|, for \d)/));
</script>

{#each parts as part, index (index)}{#if index % 2 === 1}<Define
      word={part}
    />{:else}{part}{/if}{/each}

<!-- A sentence in which the given words open their meanings. -->
<script lang="ts">
  import Define from "./Define.svelte";

  const { text, words = [] }: { text: string; words?: readonly string[] | undefined } = $props();

  // A word of one letter has no meaning on file, and may also stand in the sentence as an ordinary word.
  const linked = $derived(words.filter(({ length }) => length > 1));
  const parts = $derived(
    linked.length > 0 ? text.split(RegExp(`\\b(${linked.join("|")})\\b`)) : [text],
  );
</script>

{#each parts as part, index (index)}{#if index % 2 === 1}<Define
      word={part}
    />{:else}{part}{/if}{/each}

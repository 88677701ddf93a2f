<!--
@component
A sentence in which the given words open their meanings. Any other word or code, which is known by
its capitals, is kept from a browser's translator.
-->
<script lang="ts">
  import Define from "./Define.svelte";

  const { text, words = [] }: { text: string; words?: readonly string[] | undefined } = $props();

  // A word of one letter has no meaning on file, and may also stand in the sentence as an ordinary word.
  const parts = $derived(text.split(/(?<!\p{L})(\p{Lu}{2,})(?!\p{L})/u));
</script>

{#each parts as part, index (index)}{#if index % 2 === 0}{part}{:else if words.includes(part)}<Define
      word={part}
    />{:else}<span translate="no">{part}</span>{/if}{/each}

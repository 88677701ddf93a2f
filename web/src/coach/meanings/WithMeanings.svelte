<!--
@component
A sentence in which the given words open their meanings. The given names, and any other word or code,
which is known by its capitals, are kept from a browser's translator.
-->
<script lang="ts">
  import { splitAtNames } from "#web/ui/names.ts";
  import Define from "./Define.svelte";

  interface Props {
    text: string;
    words?: readonly string[] | undefined;
    names?: readonly string[];
  }

  const { text, words = [], names = [] }: Props = $props();

  // A word of one letter has no meaning on file, and may also stand in the sentence as an ordinary word.
  const capitals = $derived(text.match(/\p{Lu}{2,}/gu) ?? []);
  const parts = $derived(splitAtNames(text, [...names, ...capitals]));
</script>

{#each parts as part, index (index)}{#if index % 2 === 0}{part}{:else if words.includes(part)}<Define
      word={part}
    />{:else}<bdi translate="no">{part}</bdi>{/if}{/each}

<!-- A word in a list, which opens its meaning if its language has any. -->
<script lang="ts">
  import { hasMeanings, type WordLanguage } from "#rules/adagrams/languages/language.ts";
  import Define from "#web/coach/meanings/Define.svelte";

  const { word, language }: { word: string; language: WordLanguage } = $props();
</script>

{#if hasMeanings(language)}<Define {word} />{:else}<span translate="no" lang={language}>
    {word}
  </span>{/if}

<style>
  /* As tall as the button that it stands in for. */
  span {
    display: inline-block;
    line-height: 1.5rem;
  }
</style>

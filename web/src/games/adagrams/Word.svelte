<!-- A word in tiles that are laid one by one. -->
<script lang="ts">
  import type { WordLanguage } from "#rules/adagrams/languages/language.ts";
  import Tile from "./Tile.svelte";

  const { word, language }: { word: string; language: WordLanguage } = $props();
</script>

<span class="word" role="img" translate="no" aria-label={word} style:--letters={word.length}>
  {#each word as letter, index (index)}
    <span style:--index={index}><Tile {letter} {language} /></span>
  {/each}
</span>

<style>
  .word {
    --tile: min(4.5rem, (100cqi - 2.25rem) / var(--letters) - 2px);
    display: flex;
    justify-content: center;
    gap: 2px;
  }

  .word > span {
    animation: lay var(--slow) calc(var(--index) * 45ms) var(--spring) backwards;
  }

  @keyframes lay {
    from {
      opacity: 0;
      translate: 0 -40%;
    }
  }
</style>

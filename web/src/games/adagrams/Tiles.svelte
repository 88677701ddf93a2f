<!-- Letters that only illustrate. -->
<script lang="ts">
  import type { WordLanguage } from "#rules/adagrams/languages/language.ts";
  import Tile from "./Tile.svelte";

  interface Props {
    letters: string;
    language: WordLanguage;
    label?: string;
    /** A tile's width, where there is room for it. */
    size?: string;
  }

  const { letters, language, label = letters, size = "2rem" }: Props = $props();
</script>

<span class="room" role="img" translate="no" aria-label={label}>
  <span class="tiles" style:--tile="min({size}, 100cqi / {letters.length} - 2px)">
    {#each letters as letter, index (index)}<Tile {letter} {language} />{/each}
  </span>
</span>

<style>
  .room {
    display: block;
    container-type: inline-size;
    width: 100%;
  }

  .tiles {
    display: flex;
    gap: 2px;
    padding-block: 2px;
  }
</style>

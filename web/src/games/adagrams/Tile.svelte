<!-- A wooden tile, as wide as `--tile`. -->
<script lang="ts">
  import type { WordLanguage } from "#rules/adagrams/languages/language.ts";
  import { tileValue } from "#rules/adagrams/letters.ts";

  interface Props {
    letter: string;
    language: WordLanguage;
    /** Not in the hand. */
    foreign?: boolean;
  }

  const { letter, language, foreign = false }: Props = $props();
</script>

<span
  class={["tile", { foreign }]}
  translate="no"
  style:--grain="{(letter.charCodeAt(0) * 37) % 50}px"
>
  <span class="letter">{letter}</span>
  {#if !foreign}<span class="value">{tileValue(letter, language)}</span>{/if}
</span>

<style>
  .tile {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    border-radius: 0.13em;
    background:
      repeating-linear-gradient(93deg, #0000 0 0.07em, #9c66240f 0.09em 0.11em, #0000 0.13em 0.23em)
        var(--grain) 0 / 300% 100%,
      linear-gradient(160deg, #f9e6bb, #ebc98b);
    background-color: #f2d7a2;
    color: #33200e;
    font-size: var(--tile);
    line-height: 1;
    box-shadow:
      inset 0 0.02em 0 #fff9,
      0 0.06em 0 #b3823f,
      0 0.1em 0.1em #0005;
    user-select: none;
    forced-color-adjust: none;
  }

  .letter {
    margin: -0.12em 0.12em 0 0;
    font-family: var(--font-display);
    font-size: 0.55em;
  }

  .value {
    position: absolute;
    right: 7%;
    bottom: 5%;
    font-size: max(0.2em, 7px);
    font-weight: 700;
    letter-spacing: -0.05em;
  }

  .foreign {
    outline: 2px dashed #ffd3c7;
    outline-offset: -2px;
    background: #7d1d12;
    color: #fff;
    box-shadow: none;
  }
</style>

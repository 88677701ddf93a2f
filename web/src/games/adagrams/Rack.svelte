<!-- The word being made, on a wooden ledge. -->
<script lang="ts">
  import type { WordLanguage } from "#rules/adagrams/languages/language.ts";
  import * as t from "#text/adagrams-board";
  import { isSelected, type Selection } from "../common/typing.ts";
  import Tile from "./Tile.svelte";

  interface Props {
    letters: readonly string[];
    language: WordLanguage;
    /** For each letter, its tile in the hand, or -1. */
    tiles: readonly number[];
    selection: Selection | null;
    /** How many places to mark out, for a hint. */
    places: number;
  }

  const { letters, language, tiles, selection, places }: Props = $props();

  const caret = $derived(selection && selection.start === selection.end ? selection.start : -1);
  const blanks = $derived(Math.max(0, places - letters.length));
</script>

<div class="rack" style:--letters={Math.max(1, letters.length + blanks)}>
  {#each letters as letter, index (index)}
    {#if caret === index}<i class="caret"></i>{/if}
    <span class={["laid", { selected: isSelected(selection, index) }]}>
      <Tile {letter} {language} foreign={tiles[index] === -1} />
    </span>
  {/each}
  {#if caret >= letters.length}<i class="caret"></i>{/if}
  {#each { length: blanks }, index (index)}<span class="blank"></span>{/each}
  {#if letters.length + blanks === 0}<span class="empty">{t.emptyRack()}</span>{/if}
</div>

<style>
  .rack {
    --tile: clamp(1rem, (100cqi - 2.75rem) / var(--letters) - 2px, var(--rack-tile));
    display: flex;
    align-items: center;
    justify-content: safe center;
    gap: 2px;
    height: calc(var(--rack-tile) + 1.25rem);
    padding-inline: var(--space-1);
    overflow: hidden;
    border-bottom: 6px solid #a8773a;
    border-radius: var(--radius-m);
    background: #00000047;
    box-shadow:
      inset 0 2px 6px #0005,
      0 2px 0 #6d4718;
  }

  .laid {
    animation: lay var(--quick) var(--ease);
  }

  .selected {
    border-radius: 4px;
    outline: 2px solid #fff;
    opacity: 0.75;
  }

  .blank {
    width: var(--tile);
    height: var(--tile);
    border: 2px dashed #ffd75e;
    border-radius: 4px;
  }

  .empty {
    padding-inline: var(--space-1);
    color: #e4ddcc;
  }

  .caret {
    z-index: 1;
    flex: none;
    height: calc(var(--rack-tile) * 0.8);
    margin-inline: -2px;
    border-left: 2px solid;
    animation: blink 1s steps(1) 5;
  }

  .laid + .caret:not(:has(+ .laid)) {
    translate: 3px;
  }

  @keyframes lay {
    from {
      opacity: 0.4;
      translate: 0 30%;
    }
  }

  @keyframes blink {
    50% {
      opacity: 0;
    }
  }
</style>

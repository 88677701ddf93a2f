<script lang="ts">
  import type { WordLanguage } from "#rules/adagrams/languages/language.ts";
  import { tileValue } from "#rules/adagrams/letters.ts";
  import * as t from "#text/adagrams-board";
  import { arrowKeys } from "../common/keys.ts";
  import { hasKeyboard } from "../common/typing.ts";
  import Tile from "./Tile.svelte";

  interface Props {
    hand: readonly string[];
    language: WordLanguage;
    /** Positions in the hand, as they are laid out; and as they were before the last shuffle. */
    order: readonly number[];
    formerOrder: readonly number[] | null;
    used: readonly number[];
    /** The letter that a hint points to. */
    starred: string | undefined;
    disabled: boolean;
    ontap: (tile: number) => void;
  }

  const { hand, language, order, formerOrder, used, starred, disabled, ontap }: Props = $props();

  const ACROSS = 5;
  /** The one tile that Tab stops at; arrows reach the rest. */
  let current = $state(0);

  const star = $derived(order.find((tile) => hand[tile] === starred));

  function label(tile: number, letter: string): string {
    return t.tile({ letter, points: tileValue(letter, language), isHinted: tile === star });
  }
</script>

<div
  class="hand"
  role="group"
  aria-label={t.hand({ letters: hand.join(", ") })}
  {@attach arrowKeys}
>
  {#key order}
    {#each order as tile, place (tile)}
      {const letter = $derived(hand[tile] ?? "")}
      {const from = $derived(formerOrder?.indexOf(tile) ?? place)}
      <button
        type="button"
        class={{ dealt: formerOrder === null, starred: tile === star }}
        aria-label={label(tile, letter)}
        aria-pressed={used.includes(tile)}
        aria-disabled={disabled}
        tabindex={place === current ? 0 : -1}
        data-autofocus={place === 0 && !disabled && !hasKeyboard() ? "" : undefined}
        style:--place={place}
        style:--across={(from % ACROSS) - (place % ACROSS)}
        style:--down={Math.floor(from / ACROSS) - Math.floor(place / ACROSS)}
        onfocus={() => (current = place)}
        onclick={() => disabled || ontap(tile)}
      >
        <span class="piece" aria-hidden="true"><Tile {letter} {language} /></span>
      </button>
    {/each}
  {/key}
</div>

<style>
  .hand {
    --gap: calc(var(--tile) * 0.14);
    display: grid;
    grid-template-columns: repeat(5, auto);
    justify-content: center;
    gap: calc(var(--gap) * 1.3) var(--gap);
  }

  button {
    position: relative;
    padding: 0;
    border: 0;
    border-radius: calc(var(--tile) * 0.13);
    background: #0003;
    -webkit-tap-highlight-color: transparent;
  }

  [aria-disabled="true"] {
    cursor: default;
  }

  .piece {
    position: relative;
    z-index: 1;
    display: block;
    animation: slide var(--slow) var(--ease);
    transition:
      translate var(--quick),
      scale var(--quick),
      opacity var(--quick);
  }

  .dealt .piece {
    animation: deal var(--slow) calc(var(--place) * 35ms) var(--spring) backwards;
  }

  @media (hover: hover) {
    [aria-disabled="false"]:hover .piece {
      translate: 0 -4%;
    }
  }

  [aria-disabled="false"]:active .piece {
    scale: 0.94;
  }

  [aria-pressed="true"] .piece {
    scale: 0.72;
    opacity: 0.3;
  }

  .starred::after {
    content: "★";
    position: absolute;
    z-index: 2;
    top: -0.5rem;
    left: -0.5rem;
    width: 1.5rem;
    border-radius: 50%;
    background: #33200e;
    color: #ffd75e;
    line-height: 1.5rem;
    box-shadow: 0 0 0 2px #ffd75e;
  }

  @keyframes slide {
    from {
      transform: translate(calc(var(--across) * 114%), calc(var(--down) * 118%));
    }
  }

  @keyframes deal {
    from {
      opacity: 0;
      transform: scale(0.5) rotate(-14deg);
    }
  }
</style>

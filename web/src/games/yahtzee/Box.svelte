<script lang="ts">
  import type { YahtzeeOption } from "#engines/yahtzee/index.ts";
  import { CATEGORY_NAMES, type Category } from "#rules/yahtzee/categories.ts";
  import * as t from "#text/yahtzee-board";
  import { NEEDS, type Offer } from "./offers.ts";
  import Pattern from "./Pattern.svelte";
  import Pips from "./Pips.svelte";

  interface Props {
    category: Category;
    /** The die that an upper box counts. */
    face: number | undefined;
    filled: number | null;
    offer: Offer | undefined;
    canChoose: boolean;
    explains: boolean;
    isLatest: boolean;
    takesFocus: boolean;
    /** What a hint makes of this box. */
    rated: YahtzeeOption | undefined;
    isAdvised: boolean;
    onchoose: () => void;
  }

  const { category, face, filled, offer, canChoose, isLatest, ...rest }: Props = $props();
  const { explains, takesFocus, rated, isAdvised, onchoose } = $derived(rest);

  const id = $props.id();
  const isChance = $derived(rated?.chance !== undefined);
  const isOffered = $derived(canChoose && (offer !== undefined || filled !== null));
  const box = $derived(CATEGORY_NAMES[category]());
  const label = $derived.by(() => {
    if (filled !== null) return t.boxFilled({ box, points: filled });
    return offer ? t.boxOffered({ ...offer, box }) : t.boxOpen({ box });
  });
  const spoken = $derived(
    rated ? t.boxRated({ label, figure: rated.figure, isChance, isBest: isAdvised }) : label,
  );

  function shortRating({ figure }: YahtzeeOption): string {
    if (isAdvised) return `★ ${figure}`;
    return isChance ? t.shortChance({ figure }) : t.shortAverage({ figure });
  }
</script>

<button
  type="button"
  class={{ filled: filled !== null, latest: isLatest, advised: isAdvised }}
  aria-describedby={filled === null && !rated && !offer?.bonus ? id : undefined}
  aria-disabled={!isOffered}
  tabindex={isOffered ? 0 : -1}
  data-autofocus={takesFocus ? "" : undefined}
  onclick={onchoose}
>
  <span class="visually-hidden">{spoken}</span>
  {#if face}<span class="face"><Pips {face} /></span>{/if}
  <span class={["name", { lower: !face }]} aria-hidden="true">
    <span class="title">{box}</span>
    {#if !face}<span class="pattern"><Pattern {category} /></span>{/if}
    {#if rated}
      <small class={["numeric", isAdvised ? "note" : "muted"]}>{shortRating(rated)}</small>
    {:else if offer?.bonus}
      <small class="note">{t.plusBonus({ points: offer.bonus })}</small>
    {:else}
      <small class={["needs", { explains }]} {id}>
        {face ? t.needsFace({ face }) : NEEDS[category]?.()}
      </small>
    {/if}
  </span>
  {#if filled !== null}
    <span class="points" aria-hidden="true">{filled}</span>
  {:else if offer}
    <span class={["offer numeric", { zero: offer.points === 0 }]} aria-hidden="true">
      {offer.points ? `+${offer.points}` : 0}
    </span>
  {/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: clamp(0.25rem, 1.6cqi, 0.75rem);
    min-width: 0;
    padding: clamp(0px, 1.4cqi - 4px, 5px) clamp(0.3rem, 2cqi, 1rem);
    border: 0;
    border-top: 1px solid var(--line);
    background: none;
    font-size: clamp(0.8125rem, 4.1cqi, 1.0625rem);
    line-height: 1.1;
    text-align: start;
  }

  button:focus-visible {
    border-radius: var(--radius-s);
    outline-offset: -3px;
  }

  [aria-disabled="true"] {
    cursor: default;
  }

  @media (hover: hover) {
    [aria-disabled="false"]:hover {
      background: var(--tint);
    }
  }

  [aria-disabled="false"]:active,
  .advised {
    background: var(--tint);
  }

  .filled {
    background: color-mix(in srgb, var(--sunken) 55%, var(--surface));
    color: var(--ink-soft);
  }

  .face {
    flex: none;
    width: 1.45em;
    height: 1.45em;
    border: 1px solid var(--line-strong);
    border-radius: 22%;
  }

  .name {
    display: grid;
    flex: 1;
    gap: 1px;
    font-weight: 600;
  }

  /* The pattern shares the small print's line, and shrinks for it, so that a box is no taller. */
  .lower {
    grid-template: "title title" "pattern small" / minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.2em;

    @container (width >= 36rem) {
      grid-template: "title pattern" "small small" / auto minmax(0, 1fr);
    }
  }

  .lower .title {
    grid-area: title;
  }

  .lower small {
    grid-area: small;
  }

  .pattern {
    display: var(--pattern-display, flex);
    grid-area: pattern;

    @container (width >= 36rem) {
      justify-content: end;
    }
  }

  .filled .pattern {
    opacity: 0.45;
  }

  @container (width < 36rem) {
    .lower:has(.explains) {
      grid-template: "title" "small";

      .pattern {
        display: none;
      }
    }
  }

  .filled .name {
    font-weight: 400;
  }

  small {
    font-size: 0.8em;
    font-weight: 400;
  }

  .note {
    color: var(--seat);
    font-weight: 600;
  }

  .needs {
    color: var(--ink-soft);
  }

  .needs:not(.explains) {
    @container (width < 36rem) {
      display: none;
    }
  }

  .points,
  .offer {
    flex: none;
    width: 2.5em;
    text-align: center;
  }

  .points {
    width: 1.92em;
    color: var(--ink);
    font-family: var(--font-display);
    font-size: 1.3em;
    font-variant-numeric: lining-nums;
  }

  .latest .points {
    color: var(--seat);
    text-decoration: underline 2px;
    text-underline-offset: 0.15em;
    animation: write 450ms var(--spring);
  }

  .offer {
    padding-block: 0.35em;
    border: 1px solid var(--seat);
    border-radius: var(--radius-s);
    background: var(--tint);
    color: var(--seat);
    font-weight: 700;
    animation: offer var(--quick) 250ms backwards;
  }

  .zero {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--ink-soft);
    font-weight: 400;
  }

  @keyframes write {
    from {
      scale: 1.9;
    }
  }

  @keyframes offer {
    from {
      opacity: 0;
    }
  }
</style>

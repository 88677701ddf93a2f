<script lang="ts">
  import type { YahtzeeHint } from "#engines/yahtzee/index.ts";
  import type { Seat } from "#rules";
  import { CATEGORIES, LOWER_CATEGORIES, UPPER_CATEGORIES } from "#rules/yahtzee/categories.ts";
  import type { Category } from "#rules/yahtzee/categories.ts";
  import type { Sheet } from "#rules/yahtzee/sheet.ts";
  import * as t from "#text/yahtzee-board";
  import Icon from "#web/ui/Icon.svelte";
  import SeatMark from "#web/ui/SeatMark.svelte";
  import { arrowKeys } from "../common/keys.ts";
  import Bonus from "./Bonus.svelte";
  import Box from "./Box.svelte";
  import type { Offer } from "./offers.ts";

  interface Props {
    sheet: Sheet;
    seat: Seat;
    name: string;
    /** From 1. */
    turn: number;
    offers: readonly Offer[];
    canChoose: boolean;
    /** Whether a filled box can be chosen too, to be corrected. */
    canCorrect?: boolean;
    latest: Category | undefined;
    focused: Category | undefined;
    toBeat: number | undefined;
    hint: YahtzeeHint | null;
    onchoose: (category: Category) => void;
  }

  const { sheet, seat, name, turn, offers, canChoose, canCorrect, ...rest }: Props = $props();
  const { latest, focused, toBeat, hint, onchoose } = $derived(rest);

  /** A narrow sheet says what each box needs only when it is asked. */
  let explains = $state(false);
</script>

{#snippet box(category: Category, face?: number)}
  {const rated = $derived(
    hint?.options.find(({ move }) => move.type === "score" && move.category === category),
  )}
  <Box
    {category}
    {face}
    canChoose={sheet.boxes[category] === null ? canChoose : canCorrect === true}
    {explains}
    filled={sheet.boxes[category]}
    offer={offers.find((offer) => offer.category === category)}
    isLatest={category === latest}
    takesFocus={category === focused}
    {rated}
    isAdvised={rated !== undefined && rated === hint?.options[0]}
    onchoose={() => onchoose(category)}
  />
{/snippet}

<section aria-label={t.sheetOf({ name })} style:--seat="var(--seat-{seat})">
  <header>
    <h2><SeatMark {seat} /> <bdi translate="no">{name}</bdi></h2>
    <span class="muted small">
      <!-- A phone has room for only one of them. -->
      {#if toBeat !== undefined}<b>{t.toBeat({ points: toBeat })}</b> ·
      {:else if sheet.yahtzeeBonus > 0}<b>{t.plusBonus({ points: sheet.yahtzeeBonus })}</b> ·{/if}
      {t.turnOf({ turn, turns: CATEGORIES.length })}
    </span>
    <button
      type="button"
      aria-label={t.explain()}
      aria-pressed={explains}
      onclick={() => (explains = !explains)}
    >
      <Icon name="help" />
    </button>
    <p><span class="visually-hidden">{t.total()}</span> <b class="display">{sheet.total}</b></p>
  </header>
  <div class="boxes" {@attach arrowKeys}>
    {#each UPPER_CATEGORIES as category, index (category)}{@render box(category, index + 1)}{/each}
    <Bonus {sheet} />
    {#each LOWER_CATEGORIES as category (category)}{@render box(category)}{/each}
  </div>
</section>

<style>
  section {
    --tint: color-mix(in srgb, var(--seat) 10%, var(--surface));
    container-type: inline-size;
    position: relative;
    overflow: hidden;
    border: 1px solid var(--line);
    border-top: 4px solid var(--seat);
    border-radius: var(--radius-m);
    background: var(--surface);
    box-shadow: var(--shadow-1);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: calc(var(--line-height) * 0.85);
    padding-inline: clamp(0.4rem, 2cqi, 1rem);
    white-space: nowrap;
  }

  h2 {
    flex: 1;
    overflow: hidden;
    color: var(--seat);
    font-size: clamp(1rem, 3.4cqi, 1.25rem);
    line-height: 1.5;
    text-overflow: ellipsis;
    text-wrap: nowrap;
  }

  button {
    display: none;
    place-items: center;
    align-self: stretch;
    min-width: 2rem;
    min-height: 1.5rem;
    margin-inline: calc(-1 * var(--space-2));
    padding: 0;
    border: 0;
    border-radius: var(--radius-s);
    background: none;
    color: var(--seat);

    @container (width < 36rem) {
      display: grid;
    }
  }

  [aria-pressed="true"] {
    background: var(--tint);
  }

  .display {
    display: block;
    min-width: 1.8em;
    line-height: 1.35;
    font-size: clamp(1.375rem, 4.4cqi, 1.875rem);
    text-align: center;
  }

  .boxes {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(7, minmax(var(--line-height), auto)) / 1fr 1.2fr;
  }

  .boxes > :global(:nth-child(n + 8)) {
    border-left: 1px solid var(--line);
  }
</style>

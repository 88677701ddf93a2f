<!-- The five dice. Kept ones leave the felt for the rail below it. -->
<script lang="ts">
  import { DICE, type Dice } from "#rules/yahtzee/categories.ts";
  import * as t from "#text/yahtzee-board";
  import { arrowKeys } from "../common/keys.ts";
  import Die from "./Die.svelte";

  interface Props {
    dice: Dice;
    kept: readonly number[];
    /** The dice that the latest throw moved, and a count that rises with each throw. */
    thrown: readonly number[];
    throws: number;
    flying: boolean;
    /** Left over from the turn before. */
    spent: boolean;
    canKeep: boolean;
    /** The dice that a hint would keep. */
    advised: readonly number[];
    ontoggle: (position: number) => void;
  }

  const { dice, kept, thrown, throws, flying, spent, canKeep, advised, ontoggle }: Props = $props();

  function label(position: number): string {
    return t.die({
      number: position + 1,
      face: spent ? 0 : (dice[position] ?? 0),
      isKept: kept.includes(position),
      isAdvised: advised.includes(position),
    });
  }
</script>

<div
  class={["tray", { alike: thrown.length > 0 && !flying && new Set(dice).size === 1 }]}
  role="group"
  aria-label={t.dice()}
  {@attach arrowKeys}
>
  {#each { length: DICE }, position (position)}
    {const face = $derived(dice[position] ?? position + 1)}
    {const isKept = $derived(kept.includes(position))}
    {const isFlying = $derived(flying && !isKept)}
    <button
      type="button"
      class={{ kept: isKept, spent: spent && !flying }}
      aria-label={label(position)}
      aria-pressed={isKept}
      aria-disabled={!canKeep}
      aria-keyshortcuts={String(position + 1)}
      tabindex={canKeep ? 0 : -1}
      style:--index={position}
      style:--spin={position % 2 ? 1 : -1}
      style:--tilt="{((face * 5 + position * 7) % 13) - 6}deg"
      onclick={() => ontoggle(position)}
    >
      <span class="die">
        {#key throws}
          <Die
            {face}
            motion={isFlying ? "flying" : thrown.includes(position) ? "landing" : "still"}
          />
        {/key}
      </span>
      <span class={["tag", { advised: advised.includes(position) }]} aria-hidden="true">
        {#if isKept}{t.keptTag()}{:else if advised.includes(position)}{t.keepTag()}{:else if canKeep}<kbd>
            {position + 1}
          </kbd>{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  .tray {
    --drop: calc(var(--die) * 0.3);
    --tag: 1.125rem;
    display: grid;
    grid-template-columns: repeat(5, auto);
    justify-content: space-evenly;
    border-radius: var(--radius-m);
    background: linear-gradient(#0000 calc(100% - var(--tag) - var(--drop)), #00000047 0);
  }

  button {
    display: grid;
    grid-template-columns: var(--die);
    justify-items: center;
    gap: var(--drop);
    padding: calc(var(--die) * 0.25 - 0.5rem) 3px 0;
    border: 0;
    border-radius: var(--radius-m);
    background: none;
  }

  button:focus-visible {
    outline-offset: -1px;
  }

  [aria-disabled="true"] {
    cursor: default;
  }

  .die {
    position: relative;
    border-radius: calc(var(--die) * 0.18);

    rotate: var(--tilt);
    transition:
      translate 180ms var(--ease),
      rotate 180ms,
      scale var(--quick),
      opacity var(--quick);
  }

  [aria-disabled="false"]:active .die {
    scale: 0.94;
  }

  .die::before {
    content: "";
    position: absolute;
    inset: 30% 2% -9%;
    border-radius: 35%;
    background: #0007;
    filter: blur(calc(var(--die) * 0.06));

    @media (forced-colors: active) {
      display: none;
    }
  }

  .alike .die {
    animation: cheer 420ms calc(600ms + var(--index) * 70ms) 2;
  }

  .die:has(+ .advised) {
    outline: 2px dashed #ffd75e;
    outline-offset: 2px;
  }

  .kept .die {
    outline: 3px solid #ffd75e;
    outline-offset: 0;
    translate: 0 calc(var(--drop) + 1px);
    rotate: 0deg;
    scale: 0.86;
  }

  .spent .die {
    opacity: 0.45;
    scale: 0.9;
  }

  .tag {
    height: var(--tag);
    color: #e9cfc6;
    font-size: 0.6875rem;
    letter-spacing: 0.04em;
    white-space: nowrap;
    line-height: var(--tag);
    text-transform: uppercase;
  }

  kbd {
    all: unset;

    @media (pointer: coarse) {
      display: none;
    }
  }

  .kept .tag,
  .tag.advised {
    color: #ffd75e;
    font-weight: 700;
  }

  /* In German and French it is as wide as its die. */
  .tag.advised {
    letter-spacing: -0.03em;
  }

  @keyframes cheer {
    50% {
      transform: translateY(-14%) scale(1.08);
    }
  }
</style>

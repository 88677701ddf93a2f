<!-- A lower box as a picture, for someone who can't read its name. Dice that match are solid. -->
<script lang="ts">
  import type { Category } from "#rules/yahtzee/categories.ts";
  import { ANY, PATTERNS } from "./patterns.ts";
  import { pipsOf } from "./pips.ts";

  const { category }: { category: Category } = $props();

  const QUESTION_MARK = "M35 38a15 14 0 1 1 22 12q-7 4-7 9M50 78h0";

  const dice = $derived(PATTERNS[category] ?? []);
  const isSet = $derived(dice[0] !== ANY && dice[0] === dice[1]);
</script>

<!-- Always five dice wide, so that the dice of every box shrink alike. -->
<svg viewBox="0 0 548 100" aria-hidden="true">
  {#each dice as face, at (at)}
    <g class={{ solid: isSet && face === dice[0] }} transform="translate({112 * at})">
      <rect x="4" y="4" width="92" height="92" rx="18" />
      <path class={{ any: face === ANY }} d={face === ANY ? QUESTION_MARK : pipsOf(face)} />
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 5.9em;
    min-width: 0;
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-width: 8;
  }

  path {
    stroke-linecap: round;
    stroke-width: 22;
  }

  .any {
    stroke-width: 13;
  }

  .solid rect {
    fill: currentColor;
  }

  .solid path {
    stroke: var(--surface);

    @media (forced-colors: active) {
      stroke: Canvas;
    }
  }
</style>

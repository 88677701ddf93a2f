<!-- The way to the upper bonus. -->
<script lang="ts">
  import { UPPER_BONUS, upperTotal, type Sheet } from "#rules/yahtzee/sheet.ts";
  import * as t from "#text/yahtzee-board";
  import { wayToBonus } from "./offers.ts";

  const { sheet }: { sheet: Sheet } = $props();

  const total = $derived(upperTotal(sheet.boxes));
</script>

<div class={["bonus", { won: sheet.upperBonus > 0 }]}>
  <p>
    <b>{t.bonusHeading(UPPER_BONUS)}</b>
    <span class="numeric">{total}<span class="of">/{UPPER_BONUS.from}</span></span>
  </p>
  <div class="bar">
    <div style:width="{Math.min(100, (100 * total) / UPPER_BONUS.from)}%"></div>
  </div>
  <p class="way">{wayToBonus(sheet)}</p>
</div>

<style>
  .bonus {
    display: grid;
    align-content: center;
    gap: 2px;
    padding: 2px clamp(0.3rem, 2cqi, 1rem);
    border-top: 1px solid var(--line);
    font-size: clamp(0.75rem, 3.6cqi, 0.9375rem);
    line-height: 1.1;
  }

  p {
    display: flex;
    justify-content: space-between;
  }

  b {
    font-weight: 600;
  }

  .of,
  .way {
    color: var(--ink-soft);
  }

  .way {
    font-size: 0.92em;
  }

  .bar {
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }

  .bar div {
    border-top: 4px solid var(--seat);
    transition: width var(--slow) var(--ease);
  }

  .won {
    --seat: var(--good);
  }

  .won .way {
    color: var(--good);
    font-weight: 600;
  }
</style>

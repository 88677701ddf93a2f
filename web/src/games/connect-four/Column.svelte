<!-- A button as tall as the frame, with the next disc or a hint above it and its number below. -->
<script lang="ts">
  import type { ColumnHint } from "#engines/connect-four/index.ts";
  import type { Player } from "#rules/connect-four/board.ts";
  import * as t from "#text/connect-four-board";
  import Disc from "./Disc.svelte";

  interface Props {
    column: number;
    free: number;
    /** Whose disc would fall, or `null` when none can. */
    next: Player | null;
    /** The one column that Tab stops at. */
    current: boolean;
    hint: ColumnHint | undefined;
    hasBest: boolean;
    onchoose: () => void;
    onaim: () => void;
  }

  const { column, free, next, current, hint, hasBest, onchoose, onaim }: Props = $props();

  function outlook({ value, moves }: ColumnHint): string {
    return moves ? t.countedValue({ value, moves }) : t.value({ value });
  }

  const label = $derived(
    [t.column({ column, free }), hint && outlook(hint), hint?.best && t.best()]
      .filter(Boolean)
      .join(", "),
  );
</script>

<!-- The hint is outside the button, whose text then never changes, so that it can be pressed again at once. -->
<div class="column">
  <button
    type="button"
    aria-disabled={next === null}
    aria-label={label}
    aria-keyshortcuts={String(column)}
    tabindex={current ? 0 : -1}
    data-autofocus={current ? "" : undefined}
    onclick={onchoose}
    onfocus={onaim}
    onpointermove={onaim}
  >
    <span class="number">{column}</span>
  </button>
  <span class="above" aria-hidden="true">
    {#if hint}
      <span class={["hint", hint.value, { best: hint.best && hasBest }]}>
        <b>{t.shortValue({ value: hint.value })}</b>
        {#if hint.moves}{t.shortMoves({ moves: hint.moves })}{/if}
      </span>
    {:else if next !== null && current}
      <span class="next"><Disc player={next} /></span>
    {/if}
  </span>
</div>

<style>
  .column {
    position: relative;
    display: grid;
    color: var(--ink-soft);
  }

  button {
    display: grid;
    align-content: end;
    min-width: 0;
    padding: 0;
    border: 0;
    border-radius: var(--radius-m);
    background: none;
    -webkit-tap-highlight-color: transparent;
  }

  [aria-disabled="true"] {
    cursor: default;
  }

  button:focus-visible {
    outline-offset: -2px;
    box-shadow: inset 0 0 0 4px var(--paper);
  }

  @media (hover: hover) {
    [aria-disabled="false"]:hover {
      background: #ffffff1c;
    }
  }

  .above {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    text-align: center;
    pointer-events: none;
  }

  .next {
    width: 86%;
    animation: arrive var(--quick) var(--ease);
  }

  .number {
    font-size: var(--text-s);
    font-weight: 600;
    line-height: var(--numbers);
  }

  .hint {
    display: grid;
    place-content: center;
    width: 94%;
    min-height: min(78%, 3rem);
    border: 2px solid transparent;
    border-radius: var(--radius-s);
    font-size: clamp(0.6875rem, 3.5cqi, 1rem);
    line-height: 1.1;
    white-space: nowrap;
    animation: arrive var(--slow) var(--ease);
  }

  .win {
    color: var(--good);
  }

  .loss {
    color: var(--bad);
  }

  .best {
    border-color: currentColor;
    background: var(--surface);
  }

  @media (forced-colors: active) {
    button {
      background: transparent;
    }

    .hint:not(.best) {
      border: 0;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 -12%;
    }
  }
</style>

<!-- A letter or a count, whose colour and shape both give its clue. -->
<script lang="ts">
  import type { Mark } from "#rules/mastermind/code.ts";

  const { mark, text = "" }: { mark: Mark; text?: string | number } = $props();

  const SHAPES: Readonly<Record<Mark, string>> = {
    exact: "M12 1.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21z",
    misplaced: "M12-.5 24.5 12 12 24.5-.5 12z",
    absent: "M5 5l14 14m0-14L5 19",
  };
</script>

<span class={[mark, { lettered: text !== "" }]}>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d={SHAPES[mark]} /></svg>
  <b translate="no">{text}</b>
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--clue);
    height: var(--clue);
    font-size: calc(var(--clue) * 0.56);
    line-height: 1;
  }

  svg,
  b {
    grid-area: 1 / 1;
  }

  svg {
    width: 100%;
    overflow: visible;
    fill: color-mix(in srgb, currentColor 13%, #170d2b);
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  .exact {
    color: #6df29b;
  }

  .exact svg {
    stroke-width: 2.5;
  }

  .misplaced {
    color: #ffcb47;
  }

  .absent {
    color: #bdb6cc;
  }

  .absent svg {
    stroke-width: 3;
  }

  /* The cross stands aside, to leave the letter legible. */
  .absent.lettered svg {
    translate: 33% 30%;
    scale: 0.36;
    stroke-width: 4;
  }

  .absent b {
    font-weight: 400;
  }

  @media (forced-colors: active) {
    svg {
      fill: none;
      stroke: CanvasText;
    }
  }
</style>

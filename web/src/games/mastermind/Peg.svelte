<!-- A peg as wide as `--peg`, or with no letter its hole. -->
<script lang="ts">
  import { LETTERS } from "#rules/mastermind/code.ts";

  interface Props {
    letter?: string | undefined;
    /** Hides the letter and its colour under this sign. */
    cover?: string | undefined;
    foreign?: boolean;
  }

  const { letter, cover, foreign = false }: Props = $props();

  // prettier-ignore
  const COLOURS = ["#ff7565", "#ffab40", "#ffe566", "#5ed67d", "#5fb6ff", "#f79be3", "#f4f1ea", "#45e0d2"];
</script>

{#if cover}
  <span class="peg covered">{cover}</span>
{:else if letter}
  <span
    class={["peg", { foreign }]}
    translate="no"
    style:--colour={COLOURS[LETTERS.indexOf(letter)]}
  >
    {letter}
  </span>
{:else}
  <span class="hole"></span>
{/if}

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--peg);
    height: var(--peg);
    border-radius: 50%;
    font-size: calc(var(--peg) * 0.54);
    font-weight: 700;
    line-height: 1;
    user-select: none;
  }

  .peg {
    background: var(--colour);
    color: #20122f;
    box-shadow:
      inset 0 0.16em 0.14em #ffffff8c,
      inset 0 -0.18em 0.2em #00000047,
      0 0.12em 0.16em #0008;
    forced-color-adjust: none;
  }

  .covered {
    background: #6e57a3;
    color: #fff;
  }

  .foreign {
    outline: 2px dashed #ffd3c7;
    outline-offset: -2px;
    background: #7d1d12;
    color: #fff;
    box-shadow: none;
  }

  .hole::before {
    content: "";
    width: 38%;
    height: 38%;
    border: 1px solid #0000;
    border-radius: 50%;
    background: #00000073;
    box-shadow: 0 1px 0 #ffffff2e;
  }
</style>

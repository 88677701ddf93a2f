<script lang="ts">
  import * as t from "#text/mastermind-board";
  import Icon from "#web/ui/Icon.svelte";
  import { arrowKeys } from "../common/keys.ts";
  import { hasKeyboard } from "../common/typing.ts";
  import Peg from "./Peg.svelte";

  interface Props {
    letters: string;
    /** Those that the clues have shown not to be in the code. */
    absent: readonly string[];
    onadd: (letter: string) => void;
    ondelete: () => void;
  }

  const { letters, absent, onadd, ondelete }: Props = $props();
</script>

<div role="group" aria-label={t.pegs()} style:--keys={letters.length + 1} {@attach arrowKeys}>
  {#each letters as letter, index (letter)}
    <button
      type="button"
      class={{ absent: absent.includes(letter) }}
      aria-label={absent.includes(letter) ? t.absentPeg({ letter }) : letter}
      data-autofocus={index === 0 && !hasKeyboard() ? "" : undefined}
      onclick={() => onadd(letter)}
    >
      <Peg {letter} />
    </button>
  {/each}
  <button type="button" class="delete" aria-label={t.deletePeg()} onclick={ondelete}>
    <Icon name="backspace" />
  </button>
</div>

<style>
  div {
    --key: min(3.75rem, (var(--width) - 1rem) / var(--keys));
    --peg: calc(var(--key) * 0.87);
    display: flex;
    justify-content: center;
  }

  button {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--key);
    height: max(var(--tap), var(--key));
    padding: 0;
    border: 0;
    border-radius: 2rem;
    background: none;
    transition: scale var(--quick);
  }

  button:focus-visible {
    outline-offset: -1px;
  }

  @media (hover: hover) {
    button:hover {
      scale: 1.06;
    }
  }

  button:active {
    scale: 0.9;
  }

  .absent > :global(*) {
    filter: saturate(0.15) brightness(0.8);
    scale: 0.74;
  }

  .absent::after {
    content: "×";
    position: absolute;
    right: 4%;
    bottom: 0;
    font-size: calc(var(--peg) * 0.5);
    font-weight: 700;
    line-height: 1;
  }

  .delete {
    font-size: calc(var(--peg) * 0.5);
  }
</style>

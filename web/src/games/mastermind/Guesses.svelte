<script lang="ts">
  import { untrack } from "svelte";
  import type { CodeShape, Guess } from "#rules/mastermind/code.ts";
  import * as game from "#text/mastermind";
  import * as t from "#text/mastermind-board";
  import Clue from "./Clue.svelte";
  import { cluesTo, describeGuess, FLIP_MS } from "./clues.ts";
  import Pegs from "./Pegs.svelte";
  import Row from "./Row.svelte";

  interface Props {
    shape: CodeShape;
    guesses: readonly Guess[];
    /** Sent, and still without their clues. */
    waiting?: readonly string[];
  }

  const { shape, guesses, waiting = [] }: Props = $props();

  /** Clues that were there from the start don't turn over. */
  const settled = untrack(() => guesses.length);
  const codes = $derived([...guesses.map(({ code }) => code), ...waiting]);
</script>

<ol aria-label={game.guessesHeading()}>
  {#each codes as code, index (index)}
    {const guess = $derived(guesses[index])}
    <li class={{ cracked: guess?.exact === shape.length }}>
      <span class="visually-hidden">{guess ? describeGuess(guess) : t.checking({ code })}</span>
      <Row number={index + 1}>
        {#snippet pegs()}<Pegs {shape} letters={code} />{/snippet}
        {#if guess}
          {#each cluesTo(guess) as clue, place (place)}
            <span
              class={["clue", { turns: index >= settled, none: clue.text === 0 }]}
              aria-hidden="true"
              style:--delay="{place * FLIP_MS}ms"
            >
              <Clue {...clue} />
            </span>
          {/each}
        {:else}
          <span class="checking" aria-hidden="true">• • •</span>
        {/if}
      </Row>
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    border-radius: var(--radius-m);
  }

  li.cracked {
    background: #ffd75e26;
    box-shadow: inset 0 0 0 2px #ffd75e;
    animation: crown var(--slow) 600ms backwards;
  }

  .clue {
    display: flex;
  }

  .none :global(svg) {
    opacity: 0.3;
  }

  .turns {
    animation: turn var(--slow) var(--delay) var(--ease) backwards;
  }

  .checking {
    animation: pulse 800ms infinite;
  }

  @keyframes turn {
    from {
      rotate: y 90deg;
    }
  }

  @keyframes crown {
    from {
      background: none;
      box-shadow: none;
    }
  }
</style>

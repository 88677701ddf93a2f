<!-- A code that only illustrates, with its clue if it has one. Pegs are as wide as `--peg`. -->
<script lang="ts">
  import type { Guess } from "#rules/mastermind/code.ts";
  import Clue from "./Clue.svelte";
  import { cluesTo, describeGuess, spell } from "./clues.ts";
  import Peg from "./Peg.svelte";

  const { of }: { of: Guess | string } = $props();

  const isCode = $derived(typeof of === "string");
</script>

<span
  class={["line row", { clued: !isCode }]}
  role="img"
  aria-label={typeof of === "string" ? spell(of) : describeGuess(of)}
>
  <span>
    {#each typeof of === "string" ? of : of.code as letter, place (place)}<Peg {letter} />{/each}
  </span>
  {#if typeof of !== "string"}
    <span>
      {#each cluesTo(of) as clue, place (place)}<Clue {...clue} />{/each}
    </span>
  {/if}
</span>

<style>
  .line {
    --clue: calc(var(--peg) * 0.92);
    gap: var(--space-1) var(--space-3);
    width: fit-content;
  }

  .clued {
    padding: 0.3rem 0.5rem;
    border-radius: var(--radius-m);
    background: color-mix(in srgb, var(--accent-field), black 26%);
  }

  .line > span {
    display: flex;
    gap: calc(var(--peg) * 0.12);
  }
</style>

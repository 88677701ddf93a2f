<script lang="ts">
  import { lettersFor, type CodeShape } from "#rules/mastermind/code.ts";
  import { isSelected, type Selection } from "../common/typing.ts";
  import Peg from "./Peg.svelte";

  interface Props {
    shape: CodeShape;
    letters?: ArrayLike<string>;
    cover?: string | undefined;
    /** Shown faintly in the holes that are still empty. */
    suggestion?: string | null | undefined;
    selection?: Selection | null;
    /** How a peg arrives. */
    entrance?: "pop" | "turn";
  }

  const { shape, letters = "", cover, suggestion, selection = null, entrance }: Props = $props();

  const surplus = $derived(letters.length - shape.length);
</script>

<div class="pegs" aria-hidden="true" translate="no">
  {#each { length: shape.length }, place (place)}
    {const letter = $derived(letters[place])}
    {const isAtCaret = $derived(selection?.start === place && selection.end === place)}
    <div class={["place", { marked: isAtCaret || isSelected(selection, place) }]}>
      {#if letter}
        <div class={entrance} style:--place={place}>
          <Peg {letter} {cover} foreign={!lettersFor(shape).includes(letter)} />
        </div>
      {:else if suggestion}
        <span class="suggested">{suggestion[place]}</span>
      {:else}
        <Peg />
      {/if}
    </div>
  {/each}
  {#if surplus > 0}<span class="surplus">+{surplus}</span>{/if}
</div>

<style>
  .pegs {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--peg-gap);
    height: 100%;
    padding-inline: 0.3rem;
  }

  .place {
    border-radius: 50%;
  }

  .marked {
    outline: 2px solid #fff;
  }

  .pop {
    animation: pop 180ms var(--spring);
  }

  .turn {
    animation: turn var(--slow) calc(var(--place) * 90ms) backwards;
  }

  .suggested {
    display: grid;
    place-items: center;
    width: var(--peg);
    height: var(--peg);
    border: 2px dashed;
    border-radius: 50%;
    color: #ffd75e;
    font-weight: 600;
  }

  .surplus {
    position: absolute;
    z-index: 1;
    top: -0.5rem;
    right: -0.25rem;
    padding: 0 0.35em;
    border: 1px solid;
    border-radius: 1em;
    background: #7d1d12;
    font-size: 0.75rem;
    font-weight: 700;
  }

  @keyframes pop {
    from {
      scale: 0.55;
    }
  }

  @keyframes turn {
    from {
      rotate: y 90deg;
    }
  }
</style>

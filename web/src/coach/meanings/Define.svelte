<!-- A word that opens its meaning. -->
<script lang="ts">
  import { mount, unmount, type Snippet } from "svelte";
  import * as t from "#text/meanings";
  import Meaning from "./Meaning.svelte";

  interface Props {
    /** In capitals. */
    word: string;
    /** Drawn in place of the word. */
    children?: Snippet;
  }

  const { word, children }: Props = $props();

  /** On the body, so that it takes no style from the sentence, and outlasts the round. */
  function show(): void {
    const dialog = mount(Meaning, {
      target: document.body,
      props: { word, onclose: () => void unmount(dialog) },
    });
  }
</script>

<button
  type="button"
  class={{ text: !children }}
  title={t.show()}
  aria-haspopup="dialog"
  onclick={show}
>
  {#if children}{@render children()}{:else}<span translate="no">{word}</span>{/if}
</button>

<style>
  button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    letter-spacing: inherit;
  }

  .text {
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }
</style>

<!--
  A real text field, unseen, laid over the pieces that show its letters. So typing, pasting,
  selecting and screen readers all work as they do anywhere else.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";
  import { hasKeyboard, readTyped, type Selection } from "./typing.ts";

  type Passed = "type" | "autocomplete" | "readonly" | "aria-describedby" | "aria-invalid";

  interface Props extends Pick<HTMLInputAttributes, Passed> {
    /** As `readTyped` reads it. */
    value: string;
    label: string;
    /** Gets `null` while the focus is elsewhere. */
    children: Snippet<[Selection | null]>;
  }

  let { value = $bindable(), label, children, ...passed }: Props = $props();

  let input = $state<HTMLInputElement>();
  let selection = $state<Selection | null>(null);
  /** The field keeps its own spelling of `value`, since rewriting it would end a composition. */
  let typed = $state.raw({ text: "", read: "" });
  let isComposing = false;

  function take(text: string): void {
    typed = { text, read: readTyped(text, isComposing) };
    value = typed.read;
  }

  function endComposition(): void {
    isComposing = false;
    if (input && readTyped(input.value) !== value) take(input.value);
  }

  export function focus(): void {
    input?.focus({ preventScroll: true });
  }

  /** Selects what was refused, so that typing replaces it. */
  export function select(): void {
    if (document.activeElement === input) input?.select();
  }

  function track(): void {
    const isFocused = input !== undefined && document.activeElement === input;
    selection = isFocused
      ? { start: input?.selectionStart ?? 0, end: input?.selectionEnd ?? 0 }
      : null;
  }

  /** The unseen text is not where the pieces are, so a click can't place the caret. */
  function caretToEnd(event: MouseEvent): void {
    if (event.detail < 2) input?.setSelectionRange(input.value.length, input.value.length);
  }

  /** What is pasted with no field in focus is meant for this one. */
  function catchPaste({ target }: ClipboardEvent): void {
    if (!(target instanceof HTMLInputElement)) focus();
  }

  $effect(() => {
    void value;
    track();
  });
</script>

<svelte:document onselectionchange={track} onpaste={catchPaste} />

<div class="field">
  <div class="pieces" aria-hidden="true" translate="no">{@render children(selection)}</div>
  <input
    aria-label={label}
    aria-describedby={passed["aria-describedby"]}
    aria-invalid={passed["aria-invalid"]}
    type={passed.type}
    readonly={passed.readonly}
    autocomplete={passed.autocomplete ?? "off"}
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    data-autofocus={hasKeyboard() ? "" : undefined}
    bind:this={input}
    bind:value={() => (typed.read === value ? typed.text : value), take}
    oncompositionstart={() => (isComposing = true)}
    oncompositionend={endComposition}
    onfocus={track}
    onblur={() => (selection = null)}
    onkeyup={track}
    onclick={caretToEnd}
  />
</div>

<style>
  .field {
    position: relative;
    min-width: 0;
  }

  .pieces {
    height: 100%;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: var(--radius-m);
    background: none;
    color: transparent;
    caret-color: transparent;
    font-size: 1rem;
    scroll-margin-block: 4rem 9rem;
    forced-color-adjust: none;
  }

  input:focus-visible {
    outline: 2px solid var(--focus);
    outline-offset: 0;
  }

  input::selection {
    background: transparent;
    color: transparent;
  }
</style>

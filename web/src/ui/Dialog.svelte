<script lang="ts">
  import type { Snippet } from "svelte";
  import * as common from "#text/common";
  import Button from "./Button.svelte";
  import WithNames from "./WithNames.svelte";

  interface Props {
    open: boolean;
    title: string;
    /** The players' names that the title may hold. */
    names?: readonly string[] | undefined;
    /** For a dialog that interrupts: a question or a result. */
    alert?: boolean;
    centred?: boolean;
    onclose?: () => void;
    /** Drawn above the title. */
    picture?: Snippet;
    children?: Snippet;
    actions?: Snippet;
  }

  let {
    open = $bindable(),
    title,
    names,
    alert,
    centred,
    onclose,
    picture,
    children,
    actions,
  }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  /** A drag that only ends on the backdrop, as in selecting text, closes nothing. */
  let isPressOutside = false;

  $effect(() => {
    if (open === dialog.open) return;
    if (!open) return dialog.close();
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  });

  function closed({ currentTarget }: { currentTarget: HTMLDialogElement }): void {
    // The event comes late, and the dialog may have gone, or been opened again, since.
    if (!currentTarget.isConnected || currentTarget.open) return;
    open = false;
    onclose?.();
  }
</script>

<dialog
  bind:this={dialog}
  role={alert ? "alertdialog" : undefined}
  aria-labelledby="{id}-title"
  aria-describedby={alert ? `${id}-body` : undefined}
  onclose={closed}
  onpointerdown={({ target }) => (isPressOutside = target === dialog)}
  onclick={({ target }) => target === dialog && isPressOutside && !alert && dialog.close()}
>
  {#if open}
    <div class={["sheet stack", { centred }]}>
      <span class="close">
        <Button
          variant="quiet"
          icon="close"
          aria-label={common.close()}
          onclick={() => dialog.close()}
        />
      </span>
      {@render picture?.()}
      <h2 id="{id}-title"><WithNames text={title} {names} /></h2>
      <div id="{id}-body" class="stack">{@render children?.()}</div>
      {#if actions}<div class="actions row">{@render actions()}</div>{/if}
    </div>
  {/if}
</dialog>

<style>
  dialog {
    width: min(28rem, 100% - 2 * var(--space-3));
    max-width: none;
    max-height: calc(100dvh - 2 * var(--space-3));
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow-2);
    color: inherit;
    text-align: start;
    overflow-x: hidden;
    overscroll-behavior: contain;
    animation: appear var(--slow) var(--ease);
  }

  dialog::backdrop {
    background: #0a140fa6;
  }

  .sheet {
    position: relative;
    padding: clamp(var(--space-4), 5vw, var(--space-5));
  }

  h2 {
    padding-inline-end: var(--space-6);
  }

  .centred {
    text-align: center;
  }

  @media (height < 44rem) {
    .sheet,
    .sheet > .stack {
      --gap: 0.625rem;
    }
  }

  .centred h2 {
    padding-inline: var(--space-5);
  }

  .close {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
  }

  .actions > :global(*) {
    flex: 1 1 auto;
  }
</style>

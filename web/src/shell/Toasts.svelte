<script lang="ts">
  import * as t from "#text/shell";
  import * as ui from "#text/ui";
  import Button from "#web/ui/Button.svelte";
  import { dismissToast, toasts } from "#web/ui/toasts.svelte.ts";
  import WithNames from "#web/ui/WithNames.svelte";

  let list: HTMLElement;

  // Showing it afresh puts it above any dialog that has opened since.
  $effect(() => {
    list.togglePopover(false);
    if (toasts.shown.length > 0) list.showPopover();
  });
</script>

<section popover="manual" aria-label={t.news()} bind:this={list}>
  {#each toasts.shown as { id, text, names, link } (id)}
    <div>
      <p><WithNames {text} {names} /></p>
      {#if link}
        <Button size="small" variant="primary" href={link.href}>{link.label}</Button>
        <Button
          size="small"
          variant="quiet"
          icon="close"
          aria-label={ui.dismiss()}
          onclick={() => {
            link.ondecline?.();
            dismissToast(id);
          }}
        />
      {/if}
    </div>
  {/each}
</section>

<style>
  section {
    inset: var(--space-1) 0 auto;
    max-width: min(30rem, 100% - 2 * var(--gutter));
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    overflow: visible;
    pointer-events: none;
  }

  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: fit-content;
    min-height: 2.5rem;
    margin: 0 auto var(--space-1);
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--accent);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow-2);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.25;
    animation: appear var(--slow) var(--ease);
  }

  div:has(:global(.button)) {
    padding-inline-end: var(--space-1);
    pointer-events: auto;
  }

  div > :global(.button) {
    flex: none;
  }
</style>

<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    /** For a caller that moves the focus there. */
    heading?: HTMLElement;
    /** Beside the title. */
    aside?: Snippet;
    /** Runs from edge to edge. */
    children: Snippet;
    footer?: Snippet;
  }

  let { title, heading = $bindable(), aside, children, footer }: Props = $props();
</script>

<section class="card">
  <header class="row">
    <h2 tabindex="-1" bind:this={heading}>{title}</h2>
    {@render aside?.()}
  </header>
  {@render children()}
  {#if footer}<footer class="row">{@render footer()}</footer>{/if}
</section>

<style>
  section {
    padding-inline: 0;
  }

  header,
  footer {
    --gap: var(--space-2) var(--space-3);
    justify-content: space-between;
    padding-inline: clamp(var(--space-4), 3vw, var(--space-5));
  }

  header {
    padding-bottom: var(--space-2);
  }

  footer {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>

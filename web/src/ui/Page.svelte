<script lang="ts">
  import type { Snippet } from "svelte";
  import Head from "./Head.svelte";
  import WithNames from "./WithNames.svelte";

  interface Props {
    title: string;
    /** Where it is not the title. */
    heading?: string;
    /** The names that the heading may hold. */
    names?: readonly string[];
    description?: string;
    lead?: string;
    width?: "narrow" | "wide";
    /** Gives the page this game's accent. */
    game?: string;
    actions?: Snippet;
    children: Snippet;
  }

  const {
    title,
    heading = title,
    names,
    description,
    lead,
    width = "wide",
    game,
    actions,
    children,
  }: Props = $props();
</script>

<Head {title} description={description ?? lead} />

<div class={["page stack", width]} data-game={game}>
  <header class="row">
    <h1 tabindex="-1"><WithNames text={heading} {names} /></h1>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
    {#if lead}<p class="muted">{lead}</p>{/if}
  </header>
  {@render children()}
</div>

<style>
  .page {
    --gap: var(--space-5);
    margin-inline: auto;
    padding-top: clamp(var(--space-4), 3vw, var(--space-6));
  }

  .narrow {
    max-width: 44rem;
  }

  header {
    justify-content: space-between;
    gap: var(--space-2) var(--space-4);
  }

  h1 {
    min-width: 0;
  }

  p {
    width: 100%;
    font-size: clamp(1rem, 2.5vw, 1.125rem);
  }
</style>

<script lang="ts">
  import type { Snippet } from "svelte";
  import * as t from "#text/table";
  import Button from "#web/ui/Button.svelte";

  const { children }: { children?: Snippet } = $props();
</script>

<div class="bar">
  <span class="home"><Button href="/" variant="quiet" icon="back" aria-label={t.home()} /></span>
  {@render children?.()}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    min-height: 3rem;
  }

  .home {
    display: flex;
    margin-inline: calc(-1 * var(--space-3)) calc(-1 * var(--space-1));

    @media (width >= 44rem) and (height >= 30rem) {
      display: none;
    }
  }
</style>

<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, game, children }: { title: string; game?: string; children: Snippet } = $props();
</script>

<section class="card stack" data-game={game}>
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    --gap: var(--space-3);
  }

  h2 {
    font-size: var(--text-l);
  }
</style>

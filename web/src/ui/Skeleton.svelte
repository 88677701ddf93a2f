<script lang="ts">
  import * as t from "#text/ui";

  const { rows = 3 }: { rows?: number } = $props();
</script>

<div class="stack" role="status">
  <span class="visually-hidden">{t.loading()}</span>
  {#each { length: rows }, row (row)}<span class="bar"></span>{/each}
</div>

<style>
  div {
    --gap: var(--space-2);
  }

  .bar {
    height: var(--tap);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: color-mix(in srgb, var(--line) 55%, transparent);
    animation: pulse 1.4s ease-in-out infinite;
  }
</style>

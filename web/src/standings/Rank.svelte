<script lang="ts">
  import { grouped } from "#rules/text.ts";

  const { rank }: { rank: number } = $props();
</script>

<span class="numeric" data-rank={rank}>{grouped(rank)}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 1.75rem;
    height: 1.75rem;
    border-radius: 1rem;
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 700;
  }

  [data-rank="1"] {
    --medal: #f0c24b;
  }

  [data-rank="2"] {
    --medal: #cfd4d8;
  }

  [data-rank="3"] {
    --medal: #e0a877;
  }

  :is([data-rank="1"], [data-rank="2"], [data-rank="3"]) {
    border: 1px solid color-mix(in srgb, var(--medal) 75%, black);
    background: var(--medal);
    box-shadow: inset 0 1px 0 #ffffff80;
    color: #292016;
  }
</style>

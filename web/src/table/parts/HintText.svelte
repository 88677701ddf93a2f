<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Hint } from "#engines";
  import * as t from "#text/table";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";

  /** On a phone the advice takes the place of `children`, so that the board stays in view. */
  const { hint, children }: { hint: Hint | null; children: Snippet } = $props();
</script>

<div class={{ replaced: hint }}>{@render children()}</div>
{#if hint}
  <p data-hint>
    {#if hint.estimate}<b>{t.estimate()}</b>{/if}
    <WithMeanings text={hint.text} />
  </p>
{/if}

<style>
  p {
    align-content: center;
    min-height: 2.5rem;
    padding: 2px 0.625rem;
    border: 1px solid var(--gold);
    border-radius: var(--radius-m);
    background: color-mix(in srgb, #f0c866 18%, var(--surface));
    font-size: 0.8125rem;
    line-height: 1.25;
  }

  @media (width < 56rem) {
    .replaced {
      display: none;
    }
  }

  @media (width >= 56rem) {
    p {
      order: 1;
      margin-bottom: var(--space-2);
      padding: var(--space-3) var(--space-4);
      font-size: var(--text-m);
      line-height: inherit;
    }
  }
</style>

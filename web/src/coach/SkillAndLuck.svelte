<!-- Keeps its height while the review is on its way, so that nothing moves under a finger. -->
<script lang="ts">
  import type { Review } from "#engines";
  import * as t from "#text/coach";

  interface Props {
    review: Review | undefined;
    /** Said in place of the review's sentence, until there is one. */
    pending?: string;
  }

  const { review, pending = t.weighingYours() }: Props = $props();

  const gauges = $derived(
    review
      ? [
          { label: t.skill(), value: review.skill },
          { label: t.luck(), value: review.luck },
        ].filter(({ value }) => value !== null)
      : [{ label: t.skill(), value: null }],
  );
</script>

<div class="assessment" data-assessment={review ? "ready" : "working"}>
  <dl>
    {#each gauges as { label, value } (label)}
      <div>
        <dt>{label}</dt>
        <dd>
          <b class="display">{value ?? "–"}</b><span class="muted small">/100</span>
          <span class="bar"><span style:width="{value ?? 0}%"></span></span>
        </dd>
      </div>
    {/each}
  </dl>
  <p class={["small", { muted: !review }]}>{review?.takeaway ?? pending}</p>
</div>

<style>
  .assessment {
    display: grid;
    align-content: center;
    gap: var(--space-1);
    min-height: 6.125rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--accent-soft);
  }

  dl {
    display: grid;
    grid-auto-columns: minmax(max-content, 1fr);
    grid-auto-flow: column;
    gap: var(--space-4);
  }

  dl div {
    position: relative;
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-1);
    padding-bottom: 0.5rem;
  }

  dt {
    font-weight: 600;
  }

  b {
    color: var(--accent);
    font-size: 1.5rem;
  }

  .bar {
    position: absolute;
    inset: auto 0 0;
    height: 0.375rem;
    border-radius: 1rem;
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 600ms var(--ease);
    forced-color-adjust: none;
  }

  p {
    line-height: 1.25;
  }
</style>

<!-- Names in columns, as large as their number allows. A television can't be scrolled. -->
<script lang="ts">
  import * as t from "#text/party-screen";

  interface Row {
    id: string;
    name: string;
    rank?: number | undefined;
    note?: string;
    value?: string;
    /** From 0 to 1. */
    progress?: number | null;
    isFaded?: boolean;
  }

  /** `most` is the number of columns that there is room for. */
  const { title, rows, most }: { title: string; rows: readonly Row[]; most: number } = $props();

  const IN_A_COLUMN = 10;
  const FEWEST_SPACED_FOR = 6;
  /** At the smallest size that reads from a sofa. */
  const MOST_IN_A_COLUMN = 20;

  const shown = $derived(rows.slice(0, most * MOST_IN_A_COLUMN));
  const columns = $derived(Math.min(most, Math.ceil(shown.length / IN_A_COLUMN) || 1));
  const depth = $derived(Math.max(Math.ceil(shown.length / columns), FEWEST_SPACED_FOR));
</script>

<section>
  <h2>{title}</h2>
  <div>
    <ol style:--depth={depth} style:--columns={columns}>
      {#each shown as { id, name, rank, note, value, progress, isFaded } (id)}
        <li class={{ faded: isFaded }}>
          {#if rank}<span class="rank numeric" data-rank={rank}>{rank}</span>{/if}
          <bdi translate="no">{name}</bdi>
          {#if note}<span class="note numeric">{note}</span>{/if}
          {#if value}<b class="numeric">{value}</b>{/if}
          {#if typeof progress === "number"}
            <progress value={progress} aria-label={t.progressOf({ name })}></progress>
          {/if}
        </li>
      {/each}
    </ol>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0.75rem 1rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--surface);
  }

  h2 {
    color: var(--ink-soft);
    font-size: 1.125rem;
  }

  div {
    container-type: size;
  }

  ol {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(var(--depth), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    column-gap: 1.25rem;
    height: 100%;
    font-size: clamp(0.875rem, min(50cqh / var(--depth), 7.5cqw / var(--columns)), 1.75rem);
    line-height: 1.25;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4em;
    animation: appear var(--slow) var(--ease);
  }

  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .faded {
    color: var(--ink-soft);
    font-style: italic;
  }

  .rank {
    flex: none;
    width: 1.35em;
    border-radius: 1em;
    color: var(--ink-soft);
    font-weight: 700;
    text-align: center;
  }

  .rank:is([data-rank="1"], [data-rank="2"], [data-rank="3"]) {
    color: #292016;
  }

  [data-rank="1"] {
    background: #f0c24b;
  }

  [data-rank="2"] {
    background: #cfd4d8;
  }

  [data-rank="3"] {
    background: #e0a877;
  }

  bdi + * {
    margin-inline-start: auto;
  }

  .note {
    flex: none;
    color: var(--good);
  }

  b {
    flex: none;
    min-width: 1.5em;
    text-align: end;
  }

  progress {
    position: absolute;
    inset: auto 0 4%;
    width: 100%;
    height: 0.22em;
    overflow: hidden;
    border: 0;
    border-radius: 1em;
    background: var(--line);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--accent);
    transition: width var(--slow) var(--ease);
  }

  progress::-moz-progress-bar {
    background: var(--accent);
  }
</style>

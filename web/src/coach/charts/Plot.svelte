<!-- A chart's lines. Each series has its own dashes, so that colour is never needed. -->
<script lang="ts">
  import type { Chart } from "#engines";
  import * as t from "#text/coach";
  import { axisOf, valueText } from "./scale.ts";

  const { chart }: { chart: Chart } = $props();

  const MARGIN = { top: 12, right: 14, bottom: 40, left: 46 };
  const DASHES = ["none", "7 5", "1 5"];
  const LETTER_WIDTH = 7;

  let width = $state(300);
  let pointed = $state<number>();

  const height = $derived(Math.min(260, Math.max(190, width * 0.42)));
  const floor = $derived(height - MARGIN.bottom);
  const axis = $derived(axisOf(chart));
  const longestTick = $derived(Math.max(...axis.ticks.map(({ label }) => label.length)));
  const left = $derived(Math.max(MARGIN.left, longestTick * LETTER_WIDTH + 4));
  const last = $derived(chart.labels.length - 1);
  const span = $derived(width - left - MARGIN.right - 12);
  const gap = $derived(span / Math.max(1, last));
  const longestLabel = $derived(Math.max(...chart.labels.map(({ length }) => length)));
  const labelled = $derived(chart.labels.flatMap((label, index) => (label ? index : [])));
  const labelEvery = $derived(
    Math.ceil((longestLabel * LETTER_WIDTH * Math.max(1, labelled.length - 1)) / span),
  );

  const x = (index: number): number => left + 12 + (last === 0 ? span / 2 : index * gap);
  const y = (value: number): number => floor - axis.height(value) * (floor - MARGIN.top);
  const line = (values: readonly number[]): string =>
    `M${values.map((value, index) => `${x(index)} ${y(value)}`).join("L")}`;

  function point({ offsetX }: PointerEvent): void {
    pointed = Math.max(0, Math.min(last, Math.round((offsetX - x(0)) / gap)));
  }
</script>

<div bind:clientWidth={width}>
  <svg
    role="img"
    aria-label={t.chart()}
    {height}
    onpointermove={point}
    onpointerdown={point}
    onpointerleave={({ pointerType }) => pointerType === "mouse" && (pointed = undefined)}
  >
    {#each axis.ticks as { value, label } (value)}
      <path class="grid" d="M{left} {y(value)}H{width}" />
      <text x={left - 6} y={y(value) + 4} text-anchor="end">{label}</text>
    {/each}
    {#each labelled as index, count (index)}
      {#if count % labelEvery === 0}
        <text x={x(index)} y={floor + 20}>{chart.labels[index]}</text>
      {/if}
    {/each}
    <text x={left + span / 2 + 12} y={height - 3}>{chart.xLabel}</text>
    {#if pointed !== undefined}<path class="cursor" d="M{x(pointed)} {MARGIN.top}V{floor}" />{/if}
    {#each [...chart.series.entries()].reverse() as [rank, { name, values }] (name)}
      <g class={rank === 0 ? "main" : "other"}>
        {#if rank === 0}<path class="area" d="{line(values)}V{floor}H{x(0)}z" />{/if}
        <path class="line" d={line(values)} stroke-dasharray={DASHES[rank]} />
        {#each values as value, index (index)}
          <circle cx={x(index)} cy={y(value)} r={index === pointed ? 5 : gap < 12 ? 0 : 3} />
        {/each}
        {#if rank === 0 && chart.mark}
          <circle class="mark" cx={x(chart.mark.at)} cy={y(values[chart.mark.at] ?? 0)} r="7" />
        {/if}
      </g>
    {/each}
  </svg>
</div>
<ul class="small" aria-hidden="true">
  {#if pointed !== undefined}<li class="muted">
      {t.labelled({ label: chart.xLabel, value: (chart.captions ?? chart.labels)[pointed] ?? "" })}
    </li>{/if}
  {#each chart.series as { name, values }, rank (name)}
    <li>
      <svg width="26" height="8" class={rank === 0 ? "main" : "other"}>
        <path class="line" d="M2 4h22" stroke-dasharray={DASHES[rank]} />
      </svg>
      {name}
      {#if pointed !== undefined}<b class="numeric">
          {valueText(chart, values[pointed] ?? 0)}
        </b>{/if}
    </li>
  {/each}
  {#if chart.mark}
    <li>
      <svg width="18" height="18" class="main"><circle class="mark" cx="9" cy="9" r="7" /></svg>
      {chart.mark.label}
    </li>
  {/if}
</ul>

<style>
  div svg {
    display: block;
    width: 100%;
    overflow: visible;
    touch-action: pan-y;
  }

  svg :global(*) {
    pointer-events: none;
  }

  text {
    fill: var(--ink-soft);
    font-size: 12px;
  }

  text:not([text-anchor]) {
    text-anchor: middle;
  }

  .grid {
    stroke: var(--line);
  }

  .cursor {
    stroke: var(--line-strong);
  }

  .main {
    color: var(--accent);
  }

  .other {
    color: var(--ink-soft);
  }

  .line {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .main .line {
    stroke-width: 3;
  }

  .area {
    fill: currentColor;
    opacity: 0.09;
  }

  circle {
    fill: var(--surface);
    stroke: currentColor;
    stroke-width: 2;
  }

  .main circle {
    fill: currentColor;
  }

  .main .mark {
    fill: none;
    stroke: var(--ink);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-4);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  @media (forced-colors: active) {
    .main,
    .other {
      color: CanvasText;
    }

    text {
      fill: CanvasText;
    }

    .grid {
      stroke: GrayText;
    }
  }
</style>

<script lang="ts">
  import type { Chart } from "#engines";
  import * as t from "#text/coach";
  import More from "#web/ui/More.svelte";
  import Plot from "./Plot.svelte";
  import { valueText } from "./scale.ts";

  const { chart }: { chart: Chart } = $props();
</script>

<section class="card stack">
  <h3>{chart.title}</h3>
  <Plot {chart} />
  <More title={t.asTable()}>
    <table class="table numeric small">
      <caption class="visually-hidden">
        {t.labelled({ label: chart.title, value: chart.yLabel })}
      </caption>
      <thead>
        <tr>
          <th scope="col">{chart.xLabel}</th>
          {#each chart.series as { name } (name)}<th scope="col">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each chart.captions ?? chart.labels as label, index (index)}
          <tr>
            <th scope="row">{label}</th>
            {#each chart.series as { name, values } (name)}
              <td>{valueText(chart, values[index] ?? 0)}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </More>
</section>

<style>
  section {
    --gap: var(--space-2);
    position: relative;
    padding-bottom: var(--space-2);
  }

  h3 {
    font-size: 1.0625rem;
  }

  th,
  td {
    padding: var(--space-1);
  }
</style>

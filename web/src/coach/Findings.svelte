<script lang="ts">
  import type { Decision, Review } from "#engines";
  import { lessonsIn } from "#engines/mistakes.ts";
  import * as t from "#text/coach";
  import Button from "#web/ui/Button.svelte";
  import Segmented from "#web/ui/Segmented.svelte";
  import ChartFigure from "./charts/ChartFigure.svelte";
  import DecisionCard, { type Actions } from "./DecisionCard.svelte";
  import WithMeanings from "./meanings/WithMeanings.svelte";
  import SkillAndLuck from "./SkillAndLuck.svelte";

  const { review, actions }: { review: Review; actions: Actions } = $props();

  const FIRST_FEW = 4;

  const best = $derived(review.decisions.find(({ index }) => index === review.bestMoment));
  const [first, ...others] = $derived(lessonsIn(review));

  let order = $derived<"lessons" | "play">(others.length > 0 ? "lessons" : "play");
  let showsAll = $state(false);

  const orders = $derived([
    { value: "lessons", label: t.otherMistakes({ count: others.length }) },
    { value: "play", label: t.allInOrder({ count: review.decisions.length }) },
  ] as const);
  const listed: readonly Decision[] = $derived(order === "lessons" ? others : review.decisions);
  const isLong = $derived(listed.length > FIRST_FEW + 1);
</script>

<SkillAndLuck {review} />

{#if best}
  <section class="card stack best">
    <h3>{t.bestMoment()}</h3>
    <DecisionCard decision={best} role="best" {actions} />
  </section>
{/if}

{#if first}
  <section class="card stack worst">
    <h3>{first.oversight ? t.lesson() : t.subtleSlip()}</h3>
    <DecisionCard decision={first} role="lesson" {actions} />
  </section>
{/if}

<p class="summary"><WithMeanings text={review.summary} words={review.words} /></p>
{#if review.estimate}
  <p class="small muted">
    <span class="badge">{t.estimate()}</span>
    {t.tooDeep()}
  </p>
{/if}

<dl>
  {#each review.figures as { label, value } (label)}
    <div>
      <dt class="small muted">{label}</dt>
      <dd class="display">{value}</dd>
    </div>
  {/each}
</dl>

<ChartFigure chart={review.chart} />

{#if review.decisions.length > 0}
  <section class="card stack">
    <h3>{t.decisions()}</h3>
    {#if others.length > 0}<Segmented
        label={t.show()}
        hideLabel
        options={orders}
        bind:value={order}
      />{/if}
    <ol>
      {#each isLong && !showsAll ? listed.slice(0, FIRST_FEW) : listed as decision (decision)}
        <li><DecisionCard {decision} {actions} /></li>
      {/each}
    </ol>
    {#if isLong}
      <Button aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
        {showsAll ? t.showFewer() : t.showAll({ count: listed.length })}
      </Button>
    {/if}
  </section>
{/if}

<style>
  .summary {
    font-size: 1.125rem;
  }

  section {
    --gap: var(--space-3);
  }

  .best {
    border-color: var(--good);
  }

  .worst {
    border-color: var(--bad);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  dl div {
    display: flex;
    flex: 1 1 7.5rem;
    flex-direction: column-reverse;
    justify-content: start;
    padding: var(--space-3) var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--sunken);
    text-align: center;
  }

  dt {
    line-height: 1.2;
  }

  dd {
    font-size: 1.5rem;
  }

  li + li {
    margin-top: var(--space-4);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>

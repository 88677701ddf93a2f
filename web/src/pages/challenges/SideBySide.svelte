<script lang="ts">
  import type { ChallengeEntry, Challenge } from "#api";
  import * as t from "#text/challenge-compare";
  import * as common from "#text/common";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { scorePhrase } from "#web/standings/score-phrase.ts";
  import Icon from "#web/ui/Icon.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
  import { stagesOf, verdictOf, type Contestant } from "./comparison.ts";

  type Side = ChallengeEntry & Contestant;

  const { challenge, sides }: { challenge: Challenge; sides: readonly [Side, Side] } = $props();

  const [me, rival] = $derived(sides);
  const stages = $derived(stagesOf(me.review.decisions, rival.review.decisions));
  const parting = $derived(stages.find(({ isAlike }) => !isAlike));
</script>

<p class="verdict display"><WithNames text={verdictOf(me, rival)} names={[rival.name]} /></p>
<div class="pair">
  {#each sides as { name, score, review, matchId }, side (side)}
    <div class="summary">
      <h3><bdi translate={side === 0 ? undefined : "no"}>{name}</bdi></h3>
      <p class="display score">{scorePhrase(challenge, score)}</p>
      {#if review.skill !== null}<p>
          <Sentence of={t.skill({ skill: review.skill })}>
            {#snippet figure(text)}<b class="numeric">{text}</b>{/snippet}
          </Sentence>
        </p>{/if}
      <a class="small" href={linkTo(`/match/${matchId}?review`)} aria-label={t.reviewOf({ name })}>
        {common.review()}
      </a>
    </div>
  {/each}
</div>
<p class="muted">
  {parting ? t.firstDifference({ stage: parting.title }) : t.sameChoices()}
  {#if me.review.estimate || rival.review.estimate}{t.estimates()}{/if}
</p>

<table>
  <caption class="visually-hidden">{t.caption()}</caption>
  <thead>
    <tr>
      {#each sides as { name }, side (side)}<th scope="col">
          <bdi translate={side === 0 ? undefined : "no"}>{name}</bdi>
        </th>{/each}
    </tr>
  </thead>
  {#each stages as stage (stage.title)}
    <tbody>
      <tr>
        <th scope="rowgroup" colspan="2">
          {stage.title}
          {#if stage === parting}<span class="badge">{t.parted()}</span>
          {:else if stage.isAlike}<span class="small muted">{t.same()}</span>{/if}
        </th>
      </tr>
      <tr>
        {#each stage.sides as decisions, side (side)}
          <td>
            {#each decisions as { index, scene, played, best, cost, verdict } (index)}
              <p>
                {#if scene}<span class="worth muted">{scene}</span>{/if}
                <b><WithMeanings text={played} /></b>
                {#if cost > 0}
                  <span class="worth lost">{verdict}</span>
                  <span class="worth muted"><WithMeanings text={t.best({ move: best })} /></span>
                {:else}
                  <span class="sound" role="img" aria-label={verdict}><Icon name="check" /></span>
                {/if}
              </p>
            {:else}
              <span class="muted">–</span>
            {/each}
          </td>
        {/each}
      </tr>
    </tbody>
  {/each}
</table>

<style>
  .verdict {
    font-size: var(--text-l);
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .summary {
    padding: var(--space-3);
    border-radius: var(--radius-m);
    background: var(--accent-soft);
    overflow-wrap: anywhere;
  }

  h3 {
    font: inherit;
    font-weight: 600;
  }

  .score {
    color: var(--accent);
    font-size: var(--text-l);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  th,
  td {
    padding: var(--space-1) var(--space-4) var(--space-1) 0;
    text-align: start;
    vertical-align: top;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--surface);
    color: var(--accent);
    font-size: var(--text-m);
  }

  tbody th {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  th .small {
    font-weight: 400;
  }

  td p {
    padding-bottom: var(--space-2);
  }

  .worth {
    display: block;
    font-size: 0.8125rem;
  }

  .lost {
    color: var(--bad);
  }

  .sound {
    color: var(--good);
  }
</style>

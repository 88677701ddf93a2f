<!-- One choice beside the best one. -->
<script lang="ts" module>
  import type { Decision } from "#engines";
  import type { CoachUi } from "./coach-ui.ts";

  /** What the review does with a decision. */
  export interface Actions {
    readonly Moment: CoachUi["Moment"];
    show(decision: Decision): void;
    retry(decision: Decision): Promise<void>;
    toolPath(decision: Decision): string;
  }
</script>

<script lang="ts">
  import * as t from "#text/coach";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import WithMeanings from "./meanings/WithMeanings.svelte";

  interface Props {
    decision: Decision;
    /** For one that the review singles out. */
    role?: "best" | "lesson";
    actions: Actions;
  }

  const { decision, role, actions }: Props = $props();
  const { title, cost, verdict, estimate, why, words, notes = [] } = $derived(decision);

  const id = $props.id();
  const isMistake = $derived(cost > 0);
  const retry = action(() => actions.retry(decision));
</script>

<div class={["decision", { costly: isMistake }]}>
  <div class="heading">
    <h4 {id}>{title}</h4>
    <p class={["verdict small", { doubtful: estimate && cost === 0 }]}>
      <Icon name={isMistake ? "alert" : estimate ? "help" : "check"} />
      {verdict}
      {#if estimate}<span class="badge">{t.estimate()}</span>{/if}
    </p>
  </div>
  {#if why}<p><WithMeanings text={why} {words} /></p>{/if}
  <actions.Moment {decision} part="scene" />
  <dl>
    <div>
      <dt>{t.played()}</dt>
      <dd><actions.Moment {decision} part="played" /></dd>
    </div>
    {#if isMistake}
      <div class="best">
        <dt>{t.better()}</dt>
        <dd><actions.Moment {decision} part="best" /></dd>
      </div>
    {/if}
  </dl>
  {#if notes.length > 0}
    <div class="notes muted small">
      {#each notes as note (note)}<p><WithMeanings text={note} {words} /></p>{/each}
    </div>
  {/if}
  <div class="row actions">
    {#if isMistake}
      <Button
        size="small"
        icon="repeat"
        variant={role ? "primary" : "secondary"}
        aria-describedby={id}
        busy={retry.busy}
        onclick={() => retry.run()}
      >
        {t.retry()}
      </Button>
    {/if}
    <Button size="small" icon="eye" aria-describedby={id} onclick={() => actions.show(decision)}>
      {t.showOnBoard()}
    </Button>
    <a class="small" href={linkTo(actions.toolPath(decision))} aria-describedby={id}>
      {t.openInTool()}
    </a>
  </div>
  <FieldError error={retry.error} />
</div>

<style>
  .decision {
    display: grid;
    gap: var(--space-2);
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-3);
  }

  h4 {
    margin: 0;
    font-size: var(--text-m);
  }

  .verdict {
    color: var(--good);
    font-weight: 600;
  }

  .doubtful {
    color: var(--ink-soft);
  }

  .costly .verdict {
    color: var(--bad);
  }

  dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  dl div {
    padding: var(--space-1) var(--space-3) var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius-s);
    background: color-mix(in srgb, var(--sunken) 60%, var(--surface));
    overflow-wrap: anywhere;
  }

  dl .best {
    border-color: var(--good);
    background: color-mix(in srgb, var(--good) 8%, var(--surface));
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }

  dd {
    position: relative;
    font-weight: 600;
    line-height: 1.2;
  }

  a {
    padding: var(--space-2) var(--space-1);
    font-weight: 600;
  }

  .notes {
    display: grid;
    gap: 2px;
  }
</style>

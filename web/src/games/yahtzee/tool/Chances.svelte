<!-- Each player's chance of winning. -->
<script lang="ts">
  import { percent } from "#engines/figures.ts";
  import type { YahtzeeHint } from "#engines/yahtzee/index.ts";
  import * as t from "#text/yahtzee-pad";
  import SeatMark from "#web/ui/SeatMark.svelte";

  const { hint, names }: { hint: YahtzeeHint | null; names: readonly string[] } = $props();

  const id = $props.id();
  /** The figures stay up while the next ones are worked out, which is at every die. */
  let shown = $state.raw<YahtzeeHint>();
  $effect.pre(() => {
    if (hint) shown = hint;
  });
</script>

{#if shown?.chances.length === names.length}
  <section aria-labelledby={id}>
    <h2 {id} class="small muted">
      {t.chances()}
      {#if shown.estimate}<span class="badge">{t.estimate()}</span>{/if}
    </h2>
    <dl>
      {#each shown.chances as chance, seat (seat)}
        <dt><SeatMark {seat} /> <bdi translate="no">{names[seat]}</bdi></dt>
        <dd class="numeric" style:--seat="var(--seat-{seat})" style:--share={chance}>
          <b>{percent(chance, shown)}</b>
        </dd>
      {/each}
    </dl>
  </section>
{/if}

<style>
  h2 {
    font-family: inherit;
    font-weight: 400;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    margin-top: var(--space-1);
  }

  dt {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  dd {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }

  dd::before {
    content: "";
    width: calc((100% - 6rem) * var(--share) + 2px);
    height: 0.75rem;
    border-radius: var(--radius-s);
    background: var(--seat);
  }
</style>

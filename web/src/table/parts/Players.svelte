<script lang="ts">
  import type { Departures, Seat } from "#rules";
  import * as t from "#text/table";
  import type { GameUi, Position } from "#web/games/game-ui.ts";
  import Icon from "#web/ui/Icon.svelte";
  import SeatMark from "#web/ui/SeatMark.svelte";

  const { ui, position, me }: { ui: GameUi; position: Position; me: Seat | null } = $props();

  const { view, names, toMove, outcome } = $derived(position);
  const Mark = $derived(ui.Mark ?? SeatMark);
  const totals = $derived(ui.totals?.(view));
  const left = $derived((view as Departures).departed.map(({ seat }) => seat));
</script>

<ol class={{ many: names.length > 2 }} aria-label={t.players()}>
  {#each names as name, seat (seat)}
    {const isMoving = $derived(names.length > 1 && toMove.includes(seat))}
    <li class={{ moving: isMoving, left: left.includes(seat) }}>
      <Mark {seat} />
      <bdi translate="no">{name}</bdi>
      {#if seat === me && names.length > 1}<span class="you muted">{t.youBadge()}</span>{/if}
      {#if left.includes(seat) && names.length > 2}<span class="gone muted">
          {t.leftBadge()}
        </span>{/if}
      <span class="visually-hidden">{isMoving ? t.toMoveBadge() : ""}</span>
      {#if names.length > 1 && outcome?.winners.includes(seat)}
        <span class="won" role="img" aria-label={t.winner()}>
          <Icon name={ui.isUnearned?.(view) ? "flag" : "trophy"} />
        </span>
      {/if}
      {#if totals}<b class="display numeric">{totals[seat]}</b>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.375rem;
  }

  li {
    position: relative;
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: 0.375rem;
    min-width: 0;
    min-height: 2.5rem;
    padding-inline: 0.625rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--surface);
    font-size: var(--text-s);
    font-weight: 600;
    transition: box-shadow var(--quick);
  }

  .moving {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);

    @media (forced-colors: active) {
      outline: 2px solid Highlight;
    }
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .left bdi {
    text-decoration: line-through;
  }

  .you,
  .gone {
    font-size: 0.75rem;
    font-weight: 400;
  }

  .won {
    color: var(--gold);
  }

  b {
    margin-inline-start: auto;
    font-size: 1.125rem;
  }

  @media (width < 56rem) {
    .many {
      flex-wrap: wrap;
      gap: var(--space-1);
    }

    .many li {
      flex: 1 1 30%;
      gap: var(--space-1);
      min-height: 1.75rem;
      padding-inline: 0.375rem;
      font-size: 0.75rem;
    }

    .many b {
      font-size: var(--text-s);
    }

    /* Two to a row leave room for a name. */
    .many:has(li:nth-child(4):last-child) li {
      flex-basis: 40%;
    }
  }

  @media (width >= 56rem) {
    ol {
      flex-direction: column;
    }

    li {
      flex: none;
      gap: var(--space-2);
      min-height: 3rem;
      padding-inline: var(--space-4);
      font-size: var(--text-m);
    }

    b {
      font-size: var(--text-l);
    }
  }
</style>

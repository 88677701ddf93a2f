<script lang="ts">
  import type { Snippet } from "svelte";
  import type { MatchSeat } from "#api";
  import * as t from "#text/lobby";
  import { seatNames } from "#web/play/match-text.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import SeatMark from "#web/ui/SeatMark.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";

  /** `offer` draws what can be done with an open seat. */
  const { live, offer }: { live: LiveMatch; offer?: Snippet<[number]> } = $props();

  const { seats } = $derived(live.playback.match);
  const names = $derived(seatNames(seats));
  const Mark = $derived(live.ui.Mark ?? SeatMark);
  const taken = $derived(seats.filter(({ kind }) => kind !== "open").length);
  const tally = $derived(t.seatsTaken({ taken, seats: seats.length }));

  function openSeatText(keptFor: MatchSeat["keptFor"]): string {
    if (!keptFor) return t.waiting();
    if (keptFor.mine) return t.keptForYou();
    return keptFor.name ? t.keptFor({ name: keptFor.name }) : t.keptForItsPlayer();
  }

  $effect(() => announce(tally));
</script>

<ol aria-label={t.seats()}>
  {#each seats as { kind, mine, keptFor }, seat (seat)}
    <li class={kind}>
      <Mark {seat} />
      <bdi translate={kind === "open" ? undefined : "no"}>
        {#if kind === "open"}
          <WithNames text={openSeatText(keptFor)} names={[keptFor?.name ?? ""]} />
        {:else}{names[seat]}{/if}
      </bdi>
      {#if mine}<span class="badge">{t.youBadge()}</span>{/if}
      {#if kind === "open"}{@render offer?.(seat)}{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 var(--space-2);
    min-height: 3rem;
    padding-inline: var(--space-3) 0.375rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--paper);
    font-weight: 600;
  }

  .open {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--ink-soft);
    font-weight: 400;
  }

  li > :global(.button) {
    margin-block: var(--space-1);
  }

  bdi {
    flex: 1 1 min-content;
    padding-block: var(--space-1);
    line-height: 1.2;
    text-align: left;
    overflow-wrap: break-word;
  }
</style>

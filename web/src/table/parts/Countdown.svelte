<script lang="ts">
  import { untrack } from "svelte";
  import type { Match } from "#api";
  import { isToMove } from "#referee/seats.ts";
  import { listed } from "#rules/text.ts";
  import * as t from "#text/table";
  import { seatNames } from "#web/play/match-text.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Icon from "#web/ui/Icon.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
  import { clockText } from "../wording.ts";

  interface Props {
    match: Match;
    status: Extract<Match["status"], { phase: "playing" }>;
    /** The referee's clock. */
    now: () => number;
  }

  const { match, status, now }: Props = $props();

  const TICK_MS = 250;
  const HURRY_SECONDS = 8;

  let time = $state(untrack(() => now()));
  const full = $derived(match.secondsPerStep ?? 0);
  const untilDeadline = $derived(Math.ceil((Date.parse(status.deadline ?? "") - time) / 1000));
  const left = $derived(Math.max(Math.min(untilDeadline, full), 0));
  /** A pause shorter than a second would only flicker. */
  const isPaused = $derived(untilDeadline > full + 1);
  const awaited = $derived(
    seatNames(match.seats).filter((_, seat) => status.heldFor?.includes(seat)),
  );
  const mustHurry = $derived(isToMove(match, match.seat) && left <= HURRY_SECONDS);

  $effect(() => {
    const timer = setInterval(() => (time = now()), TICK_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (mustHurry) announce(t.timeNearlyUp());
  });
</script>

<span
  class={["clock numeric", { hurry: mustHurry }]}
  role="timer"
  aria-label={isPaused ? t.clockPaused() : t.timeLeft()}
>
  <Icon name={isPaused ? "pause" : "clock"} />
  {#if awaited.length > 0}
    <span><WithNames text={t.clockWaits({ names: listed(awaited) })} names={awaited} /></span>
  {:else}{clockText(left)}{/if}
</span>

<style>
  .clock {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) 0.625rem;
    border-radius: 1rem;
    background: var(--sunken);
    font-weight: 700;
    line-height: 1.25;
    white-space: nowrap;
  }

  .clock span {
    max-width: 7.5rem;
    font-size: var(--text-s);
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .hurry {
    background: var(--bad);
    color: var(--on-accent);
  }
</style>

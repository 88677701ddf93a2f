<script lang="ts">
  import { announce } from "#web/lib/announcer.svelte.ts";
  import { api } from "#web/lib/api.ts";
  import Icon from "#web/ui/Icon.svelte";
  import { clockText } from "../wording.ts";

  interface Props {
    deadline: string;
    /** Whether it is this player's time that is running. */
    isMine: boolean;
    /** Called every few seconds once the time is up, until the server has dealt with it. */
    onexpired: () => void;
  }

  const { deadline, isMine, onexpired }: Props = $props();

  const TICK_MS = 250;
  const HURRY_SECONDS = 8;
  const ASK_EVERY_SECONDS = 3;

  let now = $state(api.serverNow());
  const left = $derived(Math.ceil((Date.parse(deadline) - now) / 1000));
  const mustHurry = $derived(isMine && left <= HURRY_SECONDS);

  $effect(() => {
    const timer = setInterval(() => (now = api.serverNow()), TICK_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (left <= 0 && left % ASK_EVERY_SECONDS === 0) queueMicrotask(onexpired);
  });

  $effect(() => {
    if (mustHurry) announce("Time is nearly up.");
  });
</script>

<span class={["clock numeric", { hurry: mustHurry }]} role="timer" aria-label="Time left">
  <Icon name="clock" />{clockText(Math.max(left, 0))}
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

  .hurry {
    background: var(--bad);
    color: var(--on-accent);
  }
</style>

<script lang="ts">
  import * as common from "#text/common";
  import * as t from "#text/replay";
  import Button from "#web/ui/Button.svelte";

  let { step = $bindable(), last }: { step: number; last: number } = $props();

  const AUTOPLAY_MS = 1100;

  let isPlaying = $state(false);

  $effect(() => {
    if (step === last) isPlaying = false;
    if (!isPlaying) return;
    const timer = setTimeout(() => step++, AUTOPLAY_MS);
    return () => clearTimeout(timer);
  });

  function go(to: number): void {
    isPlaying = false;
    step = Math.min(Math.max(to, 0), last);
  }

  function togglePlaying(): void {
    if (step === last) step = 0;
    isPlaying = !isPlaying;
  }

  function stepByKey(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken =
      event.target instanceof Element && event.target.closest("input, select, dialog");
    if (by && !isTaken && !event.altKey && !event.metaKey && !event.defaultPrevented) go(step + by);
  }
</script>

<svelte:window onkeydown={stepByKey} />

<div role="group" aria-label={common.replay()}>
  <Button
    variant="quiet"
    icon="back"
    aria-label={t.previousMove()}
    disabled={step === 0}
    onclick={() => go(step - 1)}
  />
  <Button
    variant="primary"
    icon={isPlaying ? "pause" : "play"}
    aria-label={isPlaying ? t.pause() : t.playMoves()}
    onclick={togglePlaying}
  />
  <Button
    variant="quiet"
    icon="next"
    aria-label={t.nextMove()}
    disabled={step === last}
    onclick={() => go(step + 1)}
  />
  <input
    type="range"
    min="0"
    max={last}
    aria-label={t.move()}
    aria-valuetext={t.stepOf({ step, last })}
    bind:value={() => step, go}
  />
  <span class="small numeric muted" aria-hidden="true">{step}/{last}</span>
</div>

<style>
  div {
    position: sticky;
    bottom: var(--space-2);
    z-index: 2;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0.375rem var(--space-3) 0.375rem 0.375rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--surface);
    box-shadow: var(--shadow-1);
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--tap);
    accent-color: var(--accent);
    cursor: pointer;
  }

  span {
    min-width: 5ch;
    text-align: end;
  }
</style>

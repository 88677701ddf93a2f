<!-- Puts a round's result away. It stays in view however long the result is. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { ROUND_PAUSE_MS } from "#rules/rounds.ts";
  import * as t from "#text/game-pieces";
  import Button from "#web/ui/Button.svelte";
  import type { BoardProps } from "../game-ui.ts";

  interface Props extends Pick<BoardProps, "seat" | "opensAt"> {
    onclick: () => void;
    children: Snippet;
  }

  const { seat, opensAt, onclick, children }: Props = $props();

  const TICK_MS = 100;
  const shownAt = performance.now();

  let now = $state(shownAt);
  /** A spectator has no turn to bring them on, so they get the same pause without a clock. */
  const until = $derived(opensAt ?? (seat === null ? shownAt + ROUND_PAUSE_MS : undefined));

  $effect(() => {
    if (until === undefined) return;
    const timer = setInterval(() => (now = performance.now()), TICK_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (until !== undefined && now >= until) onclick();
  });
</script>

<div>
  <Button variant="primary" autofocus {onclick}>
    <span>
      {@render children()}
      {#if until !== undefined}
        <span class="numeric" aria-hidden="true">
          {t.countdown({ seconds: Math.max(Math.ceil((until - now) / 1000), 0) })}
        </span>
      {/if}
    </span>
  </Button>
</div>

<style>
  div {
    position: sticky;
    bottom: var(--space-2);
    display: grid;
    width: min(100%, 22rem);
    margin-inline: auto;
  }
</style>

<script lang="ts">
  import { isPause } from "#api/transport.ts";
  import * as t from "#text/table";
  import Icon from "#web/ui/Icon.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";

  const { live }: { live: LiveMatch } = $props();

  const isPaused = $derived(isPause(live.trouble));
</script>

<p role="alert" class={{ isPaused }}>
  <Icon name={isPaused ? "pause" : "offline"} />
  {isPaused ? t.sitePaused() : live.trouble?.status ? t.serverTrouble() : t.offline()}
  {live.hasUnsentMove ? t.moveWillBeSent() : isPaused ? t.gameWillWait() : t.reconnecting()}
</p>

<style>
  p {
    flex: 1;
    color: var(--bad);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.2;
  }

  .isPaused {
    color: var(--ink);
  }

  p :global(svg) {
    animation: pulse 1.4s ease-in-out 3;
  }
</style>

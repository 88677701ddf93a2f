<script lang="ts">
  import Icon from "#web/ui/Icon.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";

  const { live }: { live: LiveMatch } = $props();
</script>

<p role="alert">
  <Icon name="offline" />
  {live.isServerFailing ? "Server trouble." : "Offline."}
  {live.hasUnsentMove ? "Your move will be sent." : "Reconnecting…"}
</p>

<style>
  p {
    flex: 1;
    color: var(--bad);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.2;
  }

  p :global(svg) {
    animation: pulse 1.4s ease-in-out 3;
  }
</style>

<script lang="ts">
  import { canUndo } from "#referee/referee.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";

  const { live }: { live: LiveMatch } = $props();

  async function undo(): Promise<void> {
    if (await live.undo()) announce("Your move was taken back.");
  }
</script>

<Button
  size="small"
  icon="undo"
  aria-label="Undo"
  disabled={!canUndo(live.latest) || live.busy}
  onclick={undo}
>
  <span class={{ besideClock: live.latest.secondsPerStep !== null }}>Undo</span>
</Button>

<style>
  @media (width < 26rem) {
    .besideClock {
      display: none;
    }
  }
</style>

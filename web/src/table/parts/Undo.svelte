<script lang="ts">
  import { canUndo } from "#referee/referee.ts";
  import * as common from "#text/common";
  import * as t from "#text/table";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";

  const { live }: { live: LiveMatch } = $props();

  async function undo(): Promise<void> {
    if (await live.undo()) announce(t.moveTakenBack());
  }
</script>

<Button
  size="small"
  icon="undo"
  aria-label={common.undo()}
  disabled={!canUndo(live.latest) || live.busy}
  onclick={undo}
>
  <span class={{ besideClock: live.latest.secondsPerStep !== null }}>{common.undo()}</span>
</Button>

<style>
  @media (width < 26rem) {
    .besideClock {
      display: none;
    }
  }
</style>

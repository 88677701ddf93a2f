<!-- For a player who has been offered a rematch. -->
<script lang="ts">
  import * as t from "#text/lobby";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import Seats from "./Seats.svelte";

  const { live }: { live: LiveMatch } = $props();

  const answer = action(async (send: typeof api.join) => live.accept(await send(live.latest.id)));
</script>

<Seats {live} />
<div class="row">
  <Button variant="primary" icon="repeat" busy={answer.busy} onclick={() => answer.run(api.join)}>
    {t.acceptRematch()}
  </Button>
  <Button onclick={() => answer.run(api.leave)}>{t.decline()}</Button>
</div>
<FieldError error={answer.error} />

<style>
  .row > :global(*) {
    flex: 1 1 auto;
  }
</style>

<script lang="ts">
  import { ApiError } from "#api/transport.ts";
  import * as t from "#text/lobby";
  import { api } from "#web/platform/api.ts";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { joinAs } from "#web/session/join-as.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import NameField from "#web/ui/NameField.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import ClaimSeat from "../parts/ClaimSeat.svelte";
  import Seats from "./Seats.svelte";

  const { live }: { live: LiveMatch } = $props();

  let name = $state(session.player?.name ?? "");

  /** A refused name is shown at its field. */
  let nameError = $state<string | null>(null);

  const joining = action(async () => {
    nameError = null;
    try {
      live.accept(await joinAs(name, () => api.join(live.latest.id)));
    } catch (error) {
      if (!(error instanceof ApiError) || ![409, 422].includes(error.status)) throw error;
      // With the last seat gone, the page goes on to the game and says so there.
      if (error.status === 409) await live.refresh();
      else nameError = error.message;
    }
  });
</script>

<Seats {live} />
<form class="stack" onsubmit={submitTo(joining)}>
  <NameField bind:value={name} error={nameError} />
  <Button type="submit" variant="primary" size="large" busy={joining.busy}>{t.takeSeat()}</Button>
  <FieldError error={joining.error} />
</form>
<ClaimSeat />

<script lang="ts">
  import { api } from "#web/platform/api.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import type { PartyProps } from "./props.ts";

  const { party, onchange }: PartyProps = $props();

  let open = $state(false);

  const leave = async (): Promise<void> =>
    onchange(await api.leaveParty(party.id, session.player?.id ?? ""));
</script>

<Button variant="quiet" onclick={() => (open = true)}>Leave the party</Button>
<Confirm bind:open title="Leave the party?" confirmLabel="Leave" onconfirm={leave}>
  <p>
    You keep your points, and can come back. You give up any game that you are in.
    {#if party.isHost}Whoever has been here longest becomes the host.{/if}
  </p>
</Confirm>

<script lang="ts">
  import * as t from "#text/party";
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

<Button variant="quiet" onclick={() => (open = true)}>{t.leaveParty()}</Button>
<Confirm bind:open title={t.leaveQuestion()} confirmLabel={t.leave()} onconfirm={leave}>
  <p>
    {t.leaveEffect()}
    {#if party.isHost}{t.nextHost()}{/if}
  </p>
</Confirm>

<script lang="ts">
  import { HOST_SILENCE_MINUTES } from "#api/limits.ts";
  import * as t from "#text/party";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import type { PartyProps } from "./props.ts";

  const { party, onchange }: PartyProps = $props();

  const takeOver = action(async () =>
    onchange(await api.changeParty(party.id, { hostId: session.player?.id })),
  );
</script>

<section class="card stack">
  <p role="status">
    <b>{t.hostSilent({ minutes: HOST_SILENCE_MINUTES })}</b>
    {t.mayCarryOn()}
  </p>
  <Button icon="person" busy={takeOver.busy} onclick={() => takeOver.run()}>
    {t.takeOver()}
  </Button>
  <FieldError error={takeOver.error} />
</section>

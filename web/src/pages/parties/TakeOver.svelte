<script lang="ts">
  import { HOST_SILENCE_MINUTES } from "#api/limits.ts";
  import { plural } from "#rules/text.ts";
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
    <b>The host’s device has been silent for {plural(HOST_SILENCE_MINUTES, "minute")}.</b>
    If it is not coming back, you can carry the evening on.
  </p>
  <Button icon="person" busy={takeOver.busy} onclick={() => takeOver.run()}>
    Take over as host
  </Button>
  <FieldError error={takeOver.error} />
</section>

<script lang="ts">
  import { goto } from "$app/navigation";
  import type { Match } from "#api";
  import { isLocalId } from "#referee/ids.ts";
  import { cardOf } from "#web/games/cards.ts";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";

  const { match }: { match: Match } = $props();

  const isSolo = $derived(
    match.seats.length === cardOf(match.game).quickSeats.length &&
      match.seats.filter(({ kind }) => kind !== "bot").length === 1,
  );
  const hasTable = $derived(match.challengeId !== undefined || match.partyId !== undefined);

  const send = action(async () =>
    goto(challengePath(await api.createChallenge({ from: match.id }))),
  );
</script>

{#if isSolo && match.seat !== null && !hasTable && !isLocalId(match.id)}
  <Button icon="people" busy={send.busy} onclick={() => send.run()}>Challenge a friend</Button>
  <FieldError error={send.error} />
{/if}

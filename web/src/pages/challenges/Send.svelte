<script lang="ts">
  import type { Challenge } from "#api";
  import * as t from "#text/challenge";
  import * as share from "#text/share";
  import { api } from "#web/platform/api.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import { messageOf } from "#web/standings/share/message.ts";
  import Message from "#web/standings/share/Message.svelte";
  import QrCode from "#web/ui/QrCode.svelte";

  const { challenge }: { challenge: Challenge } = $props();

  const { mine, state, circle } = $derived(challenge);
  const mayBeSent = $derived(state === "open" && circle?.kind !== "party");
  const playedId = $derived(mayBeSent && typeof mine?.score === "number" && mine.matchId);
  // It only adds the picture, so the message does not wait for it.
  const played = resource(async () => (playedId ? api.match(playedId) : undefined));
</script>

{#if mayBeSent}
  <section class="card stack">
    <h2>{circle ? t.tellLeague() : share.challengeFriend()}</h2>
    <Message text={messageOf({ challenge, match: played.value }, location.origin)} />
    <details>
      <summary class="disclosure">{t.showQrCode()}</summary>
      <QrCode text={location.origin + challengePath(challenge)} />
    </details>
  </section>
{/if}

<style>
  section {
    --gap: var(--space-3);
  }
</style>

<!-- Makes this browser a player who has signed in, first asking about any other who is here. -->
<script lang="ts">
  import type { Credentials } from "#api";
  import * as t from "#text/session-recovery";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Lazy from "#web/ui/Lazy.svelte";
  import { session } from "../session.svelte.ts";

  const { onarrived }: { onarrived?: () => unknown } = $props();

  /** Another player's, while the present one is being asked about. */
  let found = $state.raw<Credentials | null>(null);

  export async function signIn(getCredentials: () => Promise<Credentials>): Promise<void> {
    await session.settled();
    const credentials = await getCredentials();
    if (session.player && session.player.id !== credentials.player.id) found = credentials;
    else await welcome(credentials);
  }

  async function welcome(credentials: Credentials): Promise<void> {
    announce(t.welcomeBack({ name: session.become(credentials).name }));
    found = null;
    await onarrived?.();
  }
</script>

{#if found && session.player}
  <Lazy
    load={() => import("./LeavePlayer.svelte")}
    present={session.player}
    next={found.player}
    onswitch={() => found && welcome(found)}
    oncancel={() => (found = null)}
  />
{/if}

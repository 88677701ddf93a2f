<script lang="ts">
  import { untrack } from "svelte";
  import { isLocalId } from "#referee/ids.ts";
  import { hasRemoteSeat } from "#referee/seats.ts";
  import { onWake } from "#web/platform/loading/waking.ts";
  import { noteSeen } from "#web/play/open-games/games-in-play.ts";
  import { partyIdOf } from "#web/play/party/latest.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Lazy from "#web/ui/Lazy.svelte";
  import { interruptPresses } from "#web/ui/presses/interruption.ts";
  import type { LiveMatch } from "./live/live-match.svelte.ts";
  import Table from "./Table.svelte";

  const { live }: { live: LiveMatch } = $props();

  const { match, position } = $derived(live.playback);
  const partyId = $derived(partyIdOf(match));

  $effect(() => {
    untrack(() => live.open());
    return () => live.close();
  });
  $effect(() => onWake(live.wake));

  $effect(() => {
    const isOwn = match.seats.some(({ mine }) => mine);
    if (isOwn && !isLocalId(match.id)) noteSeen([match]);
  });

  $effect.pre(() => {
    if (live.interruptions > 0) interruptPresses();
  });

  // A recovery code may turn a spectator into a player.
  let token = session.token;
  $effect(() => {
    if (token === session.token) return;
    token = session.token;
    void untrack(live.refresh);
  });
</script>

<svelte:window onoffline={live.refresh} />

<div
  data-game={match.game}
  data-phase={match.status.phase}
  data-version={match.version}
  data-active={match.seat !== null && position?.toMove.includes(match.seat) === true && !live.busy}
  data-busy={live.busy}
>
  {#if position}
    {#key live.undos}<Table {live} {position} />{/key}
  {:else}
    <Lazy load={() => import("./lobby/Lobby.svelte")} {live} />
  {/if}
</div>
{#if partyId}
  <Lazy load={() => import("./FollowParty.svelte")} id={partyId} match={live} />
{/if}
{#if hasRemoteSeat(match)}
  <Lazy load={() => import("./social/News.svelte")} {live} />
{/if}

<!-- A game can be shared if the server can deal it again, to one player. -->
<script lang="ts">
  import { isLocalId } from "#referee/ids.ts";
  import { cardOf } from "#web/games/cards.ts";
  import Share from "#web/standings/share/Share.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";

  const { live }: { live: LiveMatch } = $props();

  const { id, game, seat, seats, view, challengeId, partyId } = $derived(live.playback.match);
  const isSolo = $derived(
    seats.length === cardOf(game).quickSeats.length &&
      seats.filter(({ kind }) => kind !== "bot").length === 1,
  );
  const wasPlayed = $derived(seat !== null && view && !live.ui.wasOverAtStart?.(view));
</script>

{#if isSolo && wasPlayed && !challengeId && !partyId && !isLocalId(id)}<Share {id} />{/if}

<!-- The big screen shows nobody's game, so a player who opens it is told that they are dealt in. -->
<script lang="ts">
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { matchToPlay } from "#web/play/party/match-to-play.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import type { PartyProps } from "../props.ts";
  import { ownNameIn } from "../standing.ts";

  const { party, onchange }: PartyProps = $props();

  const id = $derived(session.player?.id ?? "");
  const unfinished = $derived(matchToPlay(party, id));

  const sitOut = action(async () =>
    onchange(
      await (party.isHost
        ? api.changeParty(party.id, { playing: false })
        : api.leaveParty(party.id, id)),
    ),
  );
</script>

<div class="row small" role="status">
  <p>
    <b><bdi>{ownNameIn(party)}</bdi>,</b>
    {unfinished
      ? "you are in this game, and the others will wait for you."
      : "you are playing too, so each game will deal you in."}
  </p>
  {#if unfinished}
    <Button size="small" variant="primary" icon="play" href="/match/{unfinished}">
      Play your game
    </Button>
  {/if}
  <Button size="small" busy={sitOut.busy} onclick={() => sitOut.run()}>
    {unfinished
      ? "Give it up, and stop playing"
      : party.isHost
        ? "Host without playing"
        : "Sit out"}
  </Button>
  <FieldError error={sitOut.error} />
</div>

<style>
  div {
    justify-content: center;
  }
</style>

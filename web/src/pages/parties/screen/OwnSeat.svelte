<!-- The big screen shows nobody's game, so a player who opens it is told that they are dealt in. -->
<script lang="ts">
  import * as t from "#text/party-screen";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { matchToPlay } from "#web/play/party/match-to-play.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import type { PartyProps } from "../props.ts";
  import { ownNameIn } from "../standing.ts";

  const { party, onchange }: PartyProps = $props();

  const id = $derived(session.player?.id ?? "");
  const player = $derived(ownNameIn(party) ?? "");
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
    <Sentence of={unfinished ? t.inThisGame({ player }) : t.playingToo({ player })}>
      {#snippet name(text)}<b><bdi translate="no">{text}</bdi></b>{/snippet}
    </Sentence>
  </p>
  {#if unfinished}
    <Button size="small" variant="primary" icon="play" href="/match/{unfinished}">
      {t.playYourGame()}
    </Button>
  {/if}
  <Button size="small" busy={sitOut.busy} onclick={() => sitOut.run()}>
    {unfinished ? t.giveUp() : party.isHost ? t.hostOnly() : t.sitOut()}
  </Button>
  <FieldError error={sitOut.error} />
</div>

<style>
  div {
    justify-content: center;
  }
</style>

<script lang="ts">
  import { untrack } from "svelte";
  import { isPause } from "#api/transport.ts";
  import * as t from "#text/party";
  import { goTo } from "#web/platform/addresses/navigation.ts";
  import { LiveParty } from "#web/play/party/live-party.svelte.ts";
  import { matchToPlay } from "#web/play/party/match-to-play.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Failure from "#web/ui/Failure.svelte";
  import Page from "#web/ui/Page.svelte";
  import Skeleton from "#web/ui/Skeleton.svelte";
  import NoSuchParty from "./NoSuchParty.svelte";
  import PartyView from "./PartyView.svelte";

  const { id }: { id: string } = $props();

  const live = LiveParty.of(untrack(() => id));
  const { party } = $derived(live);
  const heading = $derived(party?.host ? t.partyOf({ name: party.host.name }) : t.aParty());

  $effect(() => untrack(() => live.hold("waiting")));

  $effect(() => {
    const next = party && matchToPlay(party, session.player?.id);
    if (!next || next === live.followed) return;
    live.followed = next;
    void goTo(`/match/${next}`);
  });
</script>

{#if live.isGone}
  <NoSuchParty />
{:else}
  <Page title={heading} names={[party?.host?.name ?? ""]} description={t.description()}>
    {#if party}
      {#if live.error && !isPause(live.error)}<p class="badge" role="status">
          {t.reconnecting()}
        </p>{/if}
      <PartyView {party} onchange={live.accept} />
    {:else if live.error}
      <Failure error={live.error} onretry={live.refresh} />
    {:else}
      <Skeleton rows={5} />
    {/if}
  </Page>
{/if}

<!-- Away from the party's own page, this takes a phone to each next game, and to the podium. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Party } from "#api";
  import * as t from "#text/table";
  import { goTo } from "#web/platform/addresses/navigation.ts";
  import { LiveParty } from "#web/play/party/live-party.svelte.ts";
  import { matchToPlay } from "#web/play/party/match-to-play.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import { toast } from "#web/ui/toasts.svelte.ts";
  import type { LiveMatch } from "./live/live-match.svelte.ts";

  /** `match` is the one on this page, if there is one. */
  const props: { id: string; match?: LiveMatch } = $props();
  const { id, match } = untrack(() => props);

  const live = LiveParty.of(id);
  const isOver = $derived(match?.latest.status.phase === "over");
  let wasIn = false;

  $effect(() => untrack(() => live.hold("playing")));

  // Reading the party is what ends its round.
  $effect(() => {
    if (isOver) untrack(live.refresh);
  });

  $effect(() => {
    const { party } = live;
    if (party) untrack(() => follow(party));
  });

  // The table may be waiting on the very phone that has died.
  const mayTakeOver = $derived(live.party?.mayTakeOver === true);
  $effect(() => {
    if (!mayTakeOver) return;
    untrack(() => toast(t.hostSilent(), { link: { label: t.takeOver(), href: `/parties/${id}` } }));
  });

  function follow(party: Party): void {
    const isIn = party.me === "member" && !party.ended;
    const next = matchToPlay(party, session.player?.id);
    if (wasIn && !isIn) void goTo(`/parties/${id}`, { replaceState: true });
    else if (next && next !== live.followed && next !== match?.latest.id) {
      void goTo(`/match/${next}`, { replaceState: true });
    } else if (!next && match && !isOver) void match.refresh();
    wasIn = isIn;
    if (next) live.followed = next;
  }
</script>

{#if match && !isOver}
  <p>
    <Button variant="quiet" icon="people" href="/parties/{id}">
      {#if mayTakeOver}{t.takeOverFromHost()}
      {:else}{live.party?.isHost ? t.hostControls() : t.partyScores()}{/if}
    </Button>
  </p>
{/if}

<style>
  p {
    margin-top: var(--space-4);
    text-align: center;
  }
</style>

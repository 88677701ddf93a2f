<script lang="ts">
  import { untrack } from "svelte";
  import type { Challenge } from "#api";
  import { ApiError } from "#api/transport.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/challenge";
  import { gameOfEntry } from "#web/platform/addresses/any-id.ts";
  import { api } from "#web/platform/api.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { asAnyone, session } from "#web/session/session.svelte.ts";
  import NotFound from "#web/shell/NotFound.svelte";
  import Button from "#web/ui/Button.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import Page from "#web/ui/Page.svelte";
  import Accept from "./Accept.svelte";
  import Entries from "./Entries.svelte";
  import Send from "./Send.svelte";

  const { id }: { id: string } = $props();

  /** No socket tells of a challenge, and whoever has sent one is watching for the answer. */
  const POLL_MS = { open: 10_000, settled: 60_000 };

  // Accepting may make a player, and the new token is no reason to start the page again.
  const challenge = fresh(() => untrack(() => asAnyone(() => api.challenge(id))), {
    everyMs: (shown) =>
      shown?.state === "open" || shown?.stillPlaying ? POLL_MS.open : POLL_MS.settled,
  });

  const game = $derived(challenge.value?.game ?? gameOfEntry(id));
  const title = $derived(game ? t.title({ game: GAME_TITLES[game] }) : t.aChallenge());

  const isDone = ({ mine }: Challenge): boolean => typeof mine?.score === "number";

  /** Whoever has just made it wants its link first. */
  const leadsWithLink = (value: Challenge): boolean =>
    isDone(value) && value.entries.every(({ player }) => player.id === session.player?.id);
</script>

{#if challenge.error instanceof ApiError && challenge.error.status === 404}
  <NotFound title={t.noSuchChallenge()} reason={t.noSuchChallengeReason()} />
{:else}
  <Page {title} description={t.description()} {game} width="narrow">
    {#snippet actions()}
      {const circle = $derived(challenge.value?.circle)}
      {#if circle?.id}
        <Button icon="back" href="/{circle.kind === 'party' ? 'parties' : 'leagues'}/{circle.id}">
          {t.backTo({ circle: circle.kind })}
        </Button>
      {/if}
    {/snippet}
    <Loaded of={challenge} rows={5}>
      {#snippet children(value)}
        {#if !isDone(value)}<Accept challenge={value} />{/if}
        {#if leadsWithLink(value)}<Send challenge={value} />{/if}
        <Entries challenge={value} />
        {#if isDone(value) && value.entries.length > 1}
          <Lazy load={() => import("./Compare.svelte")} challenge={value} />
        {/if}
        {#if !leadsWithLink(value)}<Send challenge={value} />{/if}
        {#if value.circle?.kind === "party" && value.circle.id}
          {const partyId = $derived(value.circle.id)}
          <Lazy load={() => import("#web/table/FollowParty.svelte")} id={partyId} />
        {/if}
      {/snippet}
    </Loaded>
  </Page>
{/if}

<script lang="ts">
  import { untrack } from "svelte";
  import { ApiError } from "#api/transport.ts";
  import { api } from "#web/platform/api.ts";
  import { playersText } from "#web/platform/format/numbers.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { asAnyone } from "#web/session/session.svelte.ts";
  import Loaded from "#web/ui/Loaded.svelte";
  import Page from "#web/ui/Page.svelte";

  import NotFound from "#web/shell/NotFound.svelte";
  import LeagueView from "./LeagueView.svelte";

  const { params }: { params: { id: string } } = $props();

  const loaded = fresh(() => {
    const { id } = params;
    // Joining may make a player, and the new token is no reason to start the page again.
    return untrack(() => asAnyone(() => Promise.all([api.league(id), api.leagueDeals(id)])));
  });

  const lead = $derived.by(() => {
    if (!loaded.value) return undefined;
    const [{ week, isMember }] = loaded.value;
    return isMember && week.length === 1
      ? "Your league is ready. Now it needs some rivals."
      : `A league of ${playersText(week.length)}.`;
  });
</script>

{#if loaded.error instanceof ApiError && loaded.error.status === 404}
  <NotFound
    title="No such league"
    reason="Its link may have been cut short, or its last member may have left."
  />
{:else}
  <Page
    title={loaded.value?.[0].name ?? "League"}
    {lead}
    description="A league of friends, with one deal a day and a winner every week."
  >
    <Loaded of={loaded} rows={6}>
      {#snippet children([league, deals])}
        <LeagueView
          {league}
          {deals}
          onjoined={(joined) => {
            loaded.set([joined, deals]);
            void loaded.reload();
          }}
          onchanged={loaded.reload}
        />
      {/snippet}
    </Loaded>
  </Page>
{/if}

<script lang="ts">
  import { untrack } from "svelte";
  import { ApiError } from "#api/transport.ts";
  import * as t from "#text/league";
  import { api } from "#web/platform/api.ts";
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

  const name = $derived(loaded.value?.[0].name);
  const lead = $derived.by(() => {
    if (!loaded.value) return undefined;
    const [{ week, isMember }] = loaded.value;
    return isMember && week.length === 1 ? t.needsRivals() : t.size({ count: week.length });
  });
</script>

{#if loaded.error instanceof ApiError && loaded.error.status === 404}
  <NotFound title={t.noSuchLeague()} reason={t.noSuchLeagueReason()} />
{:else}
  <Page title={name ?? t.league()} names={[name ?? ""]} {lead} description={t.description()}>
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

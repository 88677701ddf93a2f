<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { League, LeagueDeals } from "#api";
  import { MAX_LEAGUE_MEMBERS } from "#api/limits.ts";
  import * as t from "#text/league";
  import { SITE_NAME } from "#web/platform/site.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Invite from "#web/ui/Invite.svelte";
  import JoinCard from "./JoinCard.svelte";
  import LeagueTable from "./LeagueTable.svelte";
  import Members from "./Members.svelte";
  import Winners from "./Winners.svelte";

  interface Props {
    league: League;
    deals: LeagueDeals;
    onjoined: (league: League) => void;
    onchanged: () => Promise<void>;
  }

  const { league, deals, onjoined, onchanged }: Props = $props();

  let heading = $state<HTMLElement>();

  const size = $derived(league.week.length);
  // Settled once, so that the page keeps its order, and its focus, as members come and go.
  const leadsWithInvitation = untrack(
    () => league.isMember && size === 1 && deals.pastWeeks.length === 0,
  );

  async function welcome(joined: League): Promise<void> {
    onjoined(joined);
    await tick();
    heading?.focus();
    announce(t.joined({ league: joined.name }));
  }
</script>

{#snippet membership()}
  <div class="columns">
    <section class="card stack">
      <h2>{t.inviteFriends()}</h2>
      <p class="muted">
        {size < MAX_LEAGUE_MEMBERS ? t.linkLetsIn() : t.isFull()}
      </p>
      <Invite
        url="{location.origin}/leagues/{league.id}"
        title={t.invitationTitle({ league: league.name, site: SITE_NAME })}
      />
    </section>
    <Members {league} {onchanged} />
  </div>
{/snippet}

{#if !league.isMember}<JoinCard
    {league}
    onjoined={welcome}
  />{:else if leadsWithInvitation}{@render membership()}{/if}

<LeagueTable {league} {deals} bind:heading />
{#if deals.pastWeeks.length > 0}<Winners {deals} />{/if}

{#if league.isMember && !leadsWithInvitation}{@render membership()}{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-5);
  }

  .stack {
    --gap: var(--space-3);
  }
</style>

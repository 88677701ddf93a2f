<script lang="ts">
  import { MAX_LEAGUE_MEMBERS } from "#api/limits.ts";
  import { api } from "#web/platform/api.ts";
  import { playersText } from "#web/platform/format/numbers.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { asAnyone, session } from "#web/session/session.svelte.ts";
  import LinkList from "#web/ui/LinkList.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import Notice from "#web/ui/Notice.svelte";
  import Page from "#web/ui/Page.svelte";
  import NewLeagueForm from "./NewLeagueForm.svelte";

  const leagues = fresh(() => asAnyone(async () => (session.token ? api.myLeagues() : [])));
</script>

<Page
  title="Leagues"
  lead="A leaderboard of your own friends, fed by the daily challenges."
  width="narrow"
>
  <section class="card stack">
    <h2>Start a league</h2>
    <p class="muted">Name it and send the link. There is room for {MAX_LEAGUE_MEMBERS} players.</p>
    <NewLeagueForm />
  </section>

  <Loaded of={leagues} rows={2}>
    {#snippet children(mine)}
      {#if mine.length === 0}
        <Notice title="No leagues yet" icon="people">
          <p>Start one above, or open a link that a friend has sent you.</p>
        </Notice>
      {/if}
      <LinkList
        title="Your leagues"
        links={mine.map(({ id, name, members }) => ({
          href: `/leagues/${id}`,
          label: name,
          note: playersText(members),
        }))}
      />
    {/snippet}
  </Loaded>
</Page>

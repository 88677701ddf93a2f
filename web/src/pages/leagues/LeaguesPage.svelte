<script lang="ts">
  import { MAX_LEAGUE_MEMBERS } from "#api/limits.ts";
  import { api } from "#web/platform/api.ts";
  import { playersText } from "#web/platform/format/numbers.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { asAnyone, session } from "#web/session/session.svelte.ts";
  import Icon from "#web/ui/Icon.svelte";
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

  <section class="stack">
    <h2>Your leagues</h2>
    <Loaded of={leagues} rows={2}>
      {#snippet children(mine)}
        {#if mine.length === 0}
          <Notice title="No leagues yet" icon="people">
            <p>Start one above, or open a link that a friend has sent you.</p>
          </Notice>
        {:else}
          <ul class="stack">
            {#each mine as { id, name, members } (id)}
              <li>
                <a class="card" href="/leagues/{id}">
                  <bdi class="display">{name}</bdi>
                  <span class="small muted">{playersText(members)}</span>
                  <Icon name="next" />
                </a>
              </li>
            {/each}
          </ul>
        {/if}
      {/snippet}
    </Loaded>
  </section>
</Page>

<style>
  .stack {
    --gap: var(--space-3);
  }

  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-4);
    color: inherit;
    text-decoration: none;
    transition: border-color var(--quick);
  }

  a:is(:hover, :active) {
    border-color: var(--accent);
  }

  bdi {
    justify-self: start;
    max-width: 100%;
    font-size: var(--text-l);
  }
</style>

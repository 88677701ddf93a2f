<script lang="ts">
  import { tick } from "svelte";
  import { MAX_PARTY_PLAYERS } from "#api/limits.ts";
  import type { GameId } from "#rules";
  import { itemAt } from "#rules/lists.ts";
  import { GAME_IDS } from "#rules/titles.ts";
  import * as t from "#text/friends";
  import { address } from "#web/platform/addresses/address.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import { keepDraft } from "#web/ui/drafts.ts";
  import Icon from "#web/ui/Icon.svelte";
  import Page from "#web/ui/Page.svelte";
  import ChallengeForm from "./ChallengeForm.svelte";
  import InviteForm from "./InviteForm.svelte";
  import LeagueForm from "./LeagueForm.svelte";
  import OwnLists from "./OwnLists.svelte";
  import PartyForm from "./PartyForm.svelte";

  const STARTS = [
    { id: "invite", icon: "play", title: t.invite(), text: t.aboutInvite() },
    {
      id: "challenge",
      icon: "flag",
      title: t.challenge(),
      text: t.aboutChallenge(),
    },
    {
      id: "party",
      icon: "people",
      title: t.party(),
      text: t.aboutParty({ count: MAX_PARTY_PLAYERS }),
    },
    {
      id: "league",
      icon: "trophy",
      title: t.league(),
      text: t.aboutLeague(),
    },
  ] as const;

  const here = address();
  const open = $derived(here.query.get("start"));

  let game = $state<GameId>(itemAt(GAME_IDS, 0));
  keepDraft("game", { read: () => game, write: (kept) => (game = kept) });

  async function toggle(id: string, heading: HTMLElement): Promise<void> {
    here.write(id === open ? "" : `?start=${id}`);
    await tick();
    heading.closest("li")?.scrollIntoView({ block: "nearest" });
  }
</script>

<Page title={t.title()} description={t.description()} width="narrow">
  {#snippet actions()}<Button href="/join" size="small">{t.joinParty()}</Button>{/snippet}
  <ul class="card">
    {#each STARTS as { id, icon, title, text } (id)}
      <li>
        <h2>
          <button
            type="button"
            aria-expanded={id === open}
            onclick={({ currentTarget }) => toggle(id, currentTarget)}
          >
            <span class="emblem"><Icon name={icon} /></span>
            <span class="words">
              <span class="display">{title}</span> <span class="small muted">{text}</span>
            </span>
            <span class="arrow muted"><Icon name="down" /></span>
          </button>
        </h2>
        {#if id === open}
          <div class="form">
            {#if id === "invite"}<InviteForm bind:game />
            {:else if id === "challenge"}<ChallengeForm bind:game />
            {:else if id === "party"}<PartyForm />
            {:else}<LeagueForm />{/if}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  <OwnLists />
</Page>

<style>
  ul {
    padding-block: var(--space-1);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  h2 {
    font: inherit;
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-3) 0;
    border: 0;
    background: none;
    text-align: start;
  }

  .emblem {
    display: grid;
    padding: var(--space-2);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
  }

  .display {
    font-size: 1.125rem;
  }

  button:hover .display {
    color: var(--accent);
  }

  [aria-expanded="true"] .arrow {
    rotate: 180deg;
  }

  .form {
    padding-block: var(--space-1) var(--space-4);
  }
</style>

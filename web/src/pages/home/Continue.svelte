<script lang="ts">
  import { api } from "#web/lib/api.ts";
  import { describeMatch } from "#web/lib/match-text.ts";
  import { resource } from "#web/lib/resource.svelte.ts";
  import { asAnyone, session } from "#web/lib/session.svelte.ts";
  import GameArt from "#web/ui/GameArt.svelte";

  const open = resource(() => asAnyone(async () => (session.player ? api.openMatches() : [])));
</script>

<svelte:document onvisibilitychange={() => document.hidden || open.reload()} />

<!-- One row of a fixed height, so that the games below stay put as it loads. -->
<section aria-label="Continue">
  {#if open.value?.length}
    <ul>
      {#each open.value as match (match.id)}
        {const { title, opponents, state, isMyMove } = $derived(describeMatch(match))}
        <li data-game={match.game}>
          <a href="/match/{match.id}" class={{ mine: isMyMove }}>
            <GameArt game={match.game} />
            <b>Continue {title}</b>
            <span class="muted"><em>{state}</em> · {opponents}</span>
          </a>
        </li>
      {/each}
    </ul>
  {:else if open.error}
    <p class="muted">Your open games could not be loaded. Check your connection.</p>
  {:else if open.value}
    <p class="muted">
      No game is waiting for you. Have you played <a href="/daily">today’s challenges</a>?
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    align-items: center;
    height: clamp(3.875rem, 10vw, 4.5rem);
  }

  ul {
    display: flex;
    justify-content: safe center;
    gap: var(--space-2);
    margin-inline: calc(-1 * var(--gutter));
    padding: 0.375rem var(--gutter);
    overflow-x: auto;
    scrollbar-width: thin;
  }

  li a {
    --art-radius: var(--radius-s);
    display: grid;
    grid-template-columns: 3.75rem minmax(0, 13rem);
    align-items: center;
    column-gap: 0.625rem;
    width: max-content;
    padding: 0.3125rem var(--space-3) 0.3125rem 0.3125rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--surface);
    color: inherit;
    font-size: var(--text-s);
    line-height: 1.2;
    text-align: start;
    text-decoration: none;
  }

  li a:is(:hover, :active, .mine) {
    border-color: var(--accent);
  }

  a > :global(:first-child) {
    grid-row: span 2;
  }

  b,
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  em {
    font-style: normal;
  }

  .mine em {
    color: var(--accent);
    font-weight: 600;
  }
</style>

<script lang="ts">
  import { untrack } from "svelte";
  import type { BoardName, Match, Placing } from "#api";
  import { api } from "#web/lib/api.ts";
  import { grouped, ordinal } from "#web/lib/numbers.ts";
  import { resource } from "#web/lib/resource.svelte.ts";
  import { session } from "#web/lib/session.svelte.ts";
  import { boardPath, PERIOD_TITLES } from "#web/pages/leaderboards/boards.ts";
  import NameForm from "#web/ui/NameForm.svelte";

  const { match }: { match: Match } = $props();

  const { game, boards, unrankedBecause } = untrack(() => match);
  const playerId = session.player?.id ?? "";
  const ownBoards = boards.filter((board) => board.game === game);

  const placings = resource(() => Promise.all(ownBoards.map(placingOn)));

  /** A new player has no average yet, and a browser logs the 404 of asking for it as an error. */
  async function placingOn({ period }: BoardName): Promise<Placing | null> {
    const bests = period === "average" ? (await api.profile()).bests : null;
    const isMissing = bests?.every((best) => best.game !== game || best.period !== period);
    return isMissing ? null : api.placing(game, period, playerId);
  }

  function noteOn({ period }: BoardName, placing: Placing | null | undefined): string {
    if (!placing)
      return placings.value && period === "average" ? "after more games" : "see the board";
    const { entry, total } = placing;
    const of = `of ${grouped(total)}`;
    if (entry.rating) return `${of} · rated ${Math.round(entry.rating.rating)}`;
    if (period !== "all-time") return of;
    return `${of} · ${entry.matchId === match.id ? "new\u00a0best" : `your best: ${entry.score}`}`;
  }
</script>

{#if ownBoards.length > 0}
  <ul aria-label="Your ranks">
    {#each ownBoards as board, index (board.period)}
      {const placing = $derived(placings.value?.[index])}
      <li>
        <a href={boardPath(board)}>
          <span>{PERIOD_TITLES[board.period]}</span>
          <b class="display">{placing ? ordinal(placing.entry.rank) : "–"}</b>
          <span>{noteOn(board, placing)}</span>
        </a>
      </li>
    {/each}
  </ul>
  <NameForm label="Your name on the leaderboard" />
{:else}
  <p class="small muted">{unrankedBecause ?? "This result does not go on a leaderboard."}</p>
{/if}

<style>
  ul {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  a {
    display: grid;
    align-content: start;
    height: 100%;
    padding: var(--space-2) var(--space-1);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--accent-soft);
    color: var(--ink-soft);
    font-size: 0.8125rem;
    line-height: 1.25;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  b {
    color: var(--accent);
    font-size: 1.625rem;
  }
</style>

<script lang="ts">
  import { untrack } from "svelte";
  import type { BoardName, Match } from "#api";
  import { whyMatchIsUnranked } from "#api/matches/unranked.ts";
  import { ceilingText, PERIOD_TITLES } from "#messages/boards.ts";
  import * as t from "#text/result";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { shouldAskName } from "#web/session/asked-name.ts";
  import NameForm from "#web/session/NameForm.svelte";
  import { boardPath, isOnSite, presentOf } from "#web/standings/boards.ts";
  import { placingOf } from "#web/standings/load.ts";
  import { standingOn, type Standing } from "./placing.ts";

  const { match, hasLost }: { match: Match; hasLost: boolean } = $props();

  const { game, boards } = untrack(() => match);
  const ownBoards = boards.filter((board) => board.game === game && isOnSite(presentOf(board)));

  const asksName = ownBoards.length > 0 && shouldAskName(untrack(() => match.id));

  // Loading them again for a new name would take away the form that has just saved it.
  const placings = resource(() => untrack(() => Promise.all(ownBoards.map(placingOf))));
  const ceiling = $derived(
    placings.value?.find((each) => each?.entry.rating)?.entry.rating?.ceiling,
  );

  function standingAt(index: number, board: BoardName): Standing {
    const placing = placings.value?.[index];
    if (placing) return standingOn(board, placing, { id: match.id, hasLost });
    const isUnplaced = placings.value && board.period === "average";
    return { figure: "–", note: isUnplaced ? t.afterMoreGames() : t.seeBoard() };
  }
</script>

{#if ownBoards.length > 0}
  <ul aria-label={t.yourRanks()}>
    {#each ownBoards as board, index (board.period)}
      {const { figure, note } = $derived(standingAt(index, board))}
      <li>
        <a href={linkTo(boardPath(board))}>
          <span>{PERIOD_TITLES[board.period]()}</span>
          <b class="display">
            {figure}
          </b>
          <span>{note}</span>
        </a>
      </li>
    {/each}
  </ul>
  {#if ceiling !== undefined}<p class="small muted">{ceilingText(ceiling)}</p>{/if}
  {#if asksName && placings.value?.some((each) => each && each.isListed !== false)}<NameForm
      label={t.nameOnBoard()}
    />{/if}
{:else}
  <p class="small muted">{whyMatchIsUnranked(match) ?? t.notOnBoard()}</p>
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

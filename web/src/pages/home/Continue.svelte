<script lang="ts">
  import { onDestroy } from "svelte";
  import type { MatchSummary } from "#api";
  import { isOfferedToMe, isSearch } from "#api/matches/turns.ts";
  import * as t from "#text/home";
  import GameArt from "#web/games/GameArt.svelte";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import { hasPlayedHere } from "#web/play/device/played-here.ts";
  import { describeMatch, othersIn, seatNames } from "#web/play/match-text.ts";
  import type { Ending } from "#web/play/open-games/endings.ts";
  import { forgetGame } from "#web/play/open-games/games-in-play.ts";
  import { openGames } from "#web/play/open-games/open-games.svelte.ts";
  import { session } from "#web/session/session.svelte.ts";
  import WithNames from "#web/ui/WithNames.svelte";

  /** They never expire, so older ones are left to the history. */
  const DEVICE_GAMES_SHOWN = 8;

  /** The list may date from before the game that was just left. */
  let isFresh = $state(false);
  const onSite = $derived(
    isFresh ? openGames.matches?.filter((match) => !isSearch(match)) : undefined,
  );

  const onDevice = resource(async () => {
    if (!hasPlayedHere()) return [];
    const saved = await (await import("#web/play/device/saved.ts")).savedMatches();
    return saved
      .filter(({ status, isPastime }) => status.phase !== "over" && !isPastime)
      .slice(0, DEVICE_GAMES_SHOWN);
  });
  const ended = $derived(isFresh ? openGames.ended : []);
  const matches = $derived<(MatchSummary & Partial<Ending>)[]>([
    ...ended,
    ...(onSite ?? []),
    ...(onDevice.value ?? []),
  ]);

  function headingOf(match: (typeof matches)[number], title: string): string {
    if (match.verdict) return t.endedGame({ title });
    return isOfferedToMe(match) ? t.rematchGame({ title }) : t.continueGame({ title });
  }

  // Each is told for as long as this page stays.
  onDestroy(() => ended.forEach(({ id }) => forgetGame(id)));

  $effect(() => {
    void session.token;
    void openGames.reload().then(() => (isFresh = true));
  });
</script>

<!-- One row of a fixed height, so that the games below stay put as it loads. -->
<section aria-label={t.continueHeading()}>
  {#if matches.length > 0}
    <ul>
      {#each matches as match (match.id)}
        {const { title, opponents, state, isMyMove } = $derived(describeMatch(match))}
        <li data-game={match.game}>
          <a href={linkTo(`/match/${match.id}`)} class={{ mine: isMyMove }}>
            <GameArt game={match.game} />
            <b>{headingOf(match, title)}</b>
            <span class="muted">
              <em><WithNames text={match.verdict ?? state} names={seatNames(match.seats)} /></em> · <WithNames
                text={opponents}
                names={othersIn(match)}
              />
            </span>
          </a>
        </li>
      {/each}
    </ul>
  {:else if isFresh && openGames.hasFailed}
    <p class="muted">{pause.isOn ? t.gamesWillWait() : t.gamesNotLoaded()}</p>
  {:else if onSite && !onDevice.loading}
    <p class="muted">{t.noGameWaiting()}</p>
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

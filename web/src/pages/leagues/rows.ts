// What a league's tables show, alike on the page and in its files.
import type { LeagueDeals, LeagueTable } from "#api";
import { GAME_IDS, type GameId } from "#rules/titles.ts";
import { distinctNames } from "#web/standings/distinct-names.ts";

export function gamesPlayed(games: LeagueTable[number]["games"]): GameId[] {
  return GAME_IDS.filter((game) => games[game] !== undefined);
}

/** A member who has not played has none. */
export function pointsRank({ rank, games }: LeagueTable[number]): number | null {
  return gamesPlayed(games).length > 0 ? rank : null;
}

export function dealsRank({ rank, days }: LeagueDeals["week"][number]): number | null {
  return days.some((points) => points !== null) ? rank : null;
}

export function winnerLabels({ week, pastWeeks }: LeagueDeals): ReadonlyMap<string, string> {
  return distinctNames([
    ...week.map(({ player }) => player),
    ...pastWeeks.flatMap(({ winners }) => winners),
  ]);
}

import type { League, LeagueDeals } from "#api";
import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/league";
import * as standings from "#text/standings";
import type { CsvRow } from "#web/standings/csv.ts";
import { labelsOf, rowsOf } from "./rows.ts";

export function weekCsv(league: League, deals: LeagueDeals): CsvRow[] {
  const labels = labelsOf(deals);
  const days = deals.days.map(({ day, game }) => `${GAME_TITLES[game]} ${day}`);
  return [
    [standings.rank(), standings.player(), ...days, standings.points(), t.dailiesHeading()],
    ...rowsOf(deals).map((row) => [
      row.rank,
      labels.get(row.player.id),
      ...row.days,
      row.points,
      dailyPointsOf(league, row.player.id),
    ]),
  ];
}

export function winnersCsv(deals: LeagueDeals): CsvRow[] {
  const labels = labelsOf(deals);
  return [
    [t.weekHeading(), t.winnerHeading(), standings.points()],
    ...deals.pastWeeks.flatMap(({ monday, winners, points, stillPlaying }) => {
      const week = stillPlaying ? t.weekSoFar({ monday }) : t.weekOf({ monday });
      return winners.map(({ id }) => [week, labels.get(id), points]);
    }),
  ];
}

/** This week's, which decide nothing in the league. `null` for a member who has played no daily. */
function dailyPointsOf({ week }: League, id: string): number | null {
  const row = week.find(({ player }) => player.id === id);
  return row && Object.keys(row.games).length > 0 ? row.points : null;
}

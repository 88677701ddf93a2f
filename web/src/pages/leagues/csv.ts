import type { League, LeagueDeals } from "#api";
import { GAME_TITLES } from "#rules/titles.ts";
import type { CsvRow } from "#web/standings/csv.ts";
import { labelsOf, rowsOf } from "./rows.ts";

export function weekCsv(league: League, deals: LeagueDeals): CsvRow[] {
  const labels = labelsOf(deals);
  const days = deals.days.map(({ day, game }) => `${GAME_TITLES[game]} ${day}`);
  return [
    ["Rank", "Player", ...days, "Points", "Dailies"],
    ...rowsOf(league, deals).map((row) => [
      row.rank,
      labels.get(row.player.id),
      ...row.days,
      row.points,
      row.dailies,
    ]),
  ];
}

export function winnersCsv(deals: LeagueDeals): CsvRow[] {
  const labels = labelsOf(deals);
  return [
    ["Week", "Winner", "Points"],
    ...deals.pastWeeks.flatMap(({ monday, winners, points, stillPlaying }) => {
      const week = `Week of ${monday}${stillPlaying ? ", so far" : ""}`;
      return winners.map(({ id }) => [week, labels.get(id), points]);
    }),
  ];
}

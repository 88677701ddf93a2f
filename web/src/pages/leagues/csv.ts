import type { LeagueDeals, LeagueTable } from "#api";
import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
import type { CsvRow } from "#web/standings/csv.ts";
import { distinctNames } from "#web/standings/distinct-names.ts";
import { dealsRank, pointsRank, winnerLabels } from "./rows.ts";

export function standingsCsv(table: LeagueTable): CsvRow[] {
  const labels = distinctNames(table.map(({ player }) => player));
  return [
    ["Rank", "Player", ...GAME_IDS.map((game) => GAME_TITLES[game]), "Points"],
    ...table.map((row) => [
      pointsRank(row),
      labels.get(row.player.id),
      ...GAME_IDS.map((game) => row.games[game]),
      row.points,
    ]),
  ];
}

export function dealsCsv({ days, week }: LeagueDeals): CsvRow[] {
  const labels = distinctNames(week.map(({ player }) => player));
  return [
    ["Rank", "Player", ...days.map(({ day, game }) => `${GAME_TITLES[game]} ${day}`), "Points"],
    ...week.map((row) => [dealsRank(row), labels.get(row.player.id), ...row.days, row.points]),
  ];
}

export function winnersCsv(deals: LeagueDeals): CsvRow[] {
  const labels = winnerLabels(deals);
  return [
    ["Week", "Winner", "Points"],
    ...deals.pastWeeks.flatMap(({ monday, winners, points }) =>
      winners.map(({ id }) => [`Week of ${monday}`, labels.get(id), points]),
    ),
  ];
}

import type { BoardGame, BoardName, Period } from "#api/boards.ts";
import { GAME_TITLES } from "#rules/titles.ts";

export const PERIOD_TITLES: Readonly<Record<Period, string>> = {
  today: "Today",
  yesterday: "Yesterday",
  week: "This week",
  "last-week": "Last week",
  "all-time": "All time",
  average: "Average",
};

export function gameTitle(game: BoardGame): string {
  return game === "overall" ? "Overall" : GAME_TITLES[game];
}

/** "Yahtzee, this week". */
export function boardTitle({ game, period }: BoardName): string {
  return `${gameTitle(game)}, ${PERIOD_TITLES[period].toLowerCase()}`;
}

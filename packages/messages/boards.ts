import type { BoardGame, BoardName, Period } from "#api/leaderboards/boards.ts";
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

/** What a player is told while their rating is at its ceiling. */
export function ceilingText(ceiling: number): string {
  return `Your rating is held at ${ceiling}, since only the bots can vouch for more. Beat the strongest bot that you can to lift it.`;
}

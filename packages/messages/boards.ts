import type { BoardGame, BoardName, Period } from "#api/leaderboards/boards.ts";
import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/boards";

export const PERIOD_TITLES: Readonly<Record<Period, () => string>> = {
  today: t.today,
  yesterday: t.yesterday,
  week: t.week,
  "last-week": t.lastWeek,
  "all-time": t.allTime,
  average: t.average,
};

export function gameTitle(game: BoardGame): string {
  return game === "overall" ? t.overall() : GAME_TITLES[game];
}

/** "Yahtzee, this week". */
export function boardTitle({ game, period }: BoardName): string {
  // A case of an ICU `select` can't have a hyphen in it.
  return t.boardTitle({
    game: gameTitle(game),
    period: period === "last-week" ? "lastWeek" : period,
  });
}

/** What a player is told while their rating is at its ceiling. */
export function ceilingText(ceiling: number): string {
  return t.ratingHeld({ ceiling });
}

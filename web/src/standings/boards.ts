import type { Entry, Rating } from "#api";
import {
  DAILY_PERIODS,
  PROVISIONAL_GAMES,
  type BoardGame,
  type BoardName,
  type Period,
} from "#api/leaderboards/boards.ts";
import { plural } from "#rules/text.ts";
import { GAME_IDS } from "#rules/titles.ts";
import { inPoints } from "#web/games/measures.ts";
import { scoringOf, type Measure, type Measures } from "#web/games/scoring.ts";

export const BOARD_GAMES: readonly BoardGame[] = ["overall", ...GAME_IDS];

const TAB_ORDER: readonly Period[] = [...DAILY_PERIODS, "average", "all-time"];

const MEASURED_BY: Readonly<Record<Period, keyof Measures>> = {
  today: "day",
  yesterday: "day",
  week: "week",
  "last-week": "week",
  "all-time": "all-time",
  average: "average",
};

const OVERALL: Measures = {
  day: inPoints("The day’s challenges added up, each worth up to 100 points."),
  week: inPoints("Each player’s best five days of challenges, added up."),
};

/** A board that exists, with the words for its scores. */
export interface Board extends BoardName {
  readonly measure: Measure;
}

export function overallBoard(period: "today" | "week"): Board {
  return { game: "overall", period, measure: period === "today" ? OVERALL.day : OVERALL.week };
}

export function boardsOf(game: BoardGame): Board[] {
  const measures = game === "overall" ? OVERALL : scoringOf(game);
  return TAB_ORDER.flatMap((period) => {
    const measure = measures[MEASURED_BY[period]];
    return measure ? [{ game, period, measure }] : [];
  });
}

export function findBoard(game: string, period: string): Board | undefined {
  return BOARD_GAMES.flatMap(boardsOf).find((it) => it.game === game && it.period === period);
}

export function boardPath({ game, period }: BoardName): string {
  return `/leaderboards/${game}/${period}`;
}

export function figureOf({ measure }: Board, score: number): string {
  return measure.figure?.(score) ?? String(score);
}

export function replayPath({ matchId }: Pick<Entry, "matchId">): string {
  return `/match/${matchId}?replay`;
}

/** What stands beside a rating, whose one figure is the board's score. */
export function ratingText({ games, provisional }: Rating): string {
  return provisional
    ? `Provisional: ${plural(PROVISIONAL_GAMES - games, "more game")} to join the board`
    : plural(games, "game");
}

/** The board that best shows skill in the long run. A best of one game can be luck. */
export function mainBoardOf(game: BoardGame): BoardName {
  return findBoard(game, "average") ?? findBoard(game, "all-time") ?? { game, period: "week" };
}

/** The overview shows two boards of each game. */
export function isFeatured({ game, period }: BoardName): boolean {
  return period === "today" || period === mainBoardOf(game).period;
}

/** Whether the daily challenges fill this board. */
export function isDaily({ period }: BoardName): boolean {
  return DAILY_PERIODS.some((daily) => daily === period);
}

/** Whether it is too late to start a game for this board. */
export function hasPassed({ period }: BoardName): boolean {
  return period === "yesterday" || period === "last-week";
}

import type { Entry, Rating } from "#api";
import {
  DAILY_PERIODS,
  PROVISIONAL_GAMES,
  type BoardGame,
  type BoardName,
  type Period,
} from "#api/leaderboards/boards.ts";
import { grouped } from "#rules/text.ts";
import { GAME_IDS } from "#rules/titles.ts";
import * as t from "#text/standings";
import { inPoints } from "#web/games/measures.ts";
import { scoringOf, type Measure, type Measures } from "#web/games/scoring.ts";

export const BOARD_GAMES: readonly BoardGame[] = ["overall", ...GAME_IDS];

/** A board that has passed, and the one that took its place. An arrow leads from each to the other. */
const SUCCESSIONS = [
  { past: "yesterday", present: "today" },
  { past: "last-week", present: "week" },
] as const;

const MEASURED_BY: Readonly<Record<Period, keyof Measures>> = {
  today: "day",
  yesterday: "day",
  week: "week",
  "last-week": "week",
  "all-time": "all-time",
  average: "average",
};

const OVERALL: Measures = {
  day: inPoints(t.overallDay),
  week: inPoints(t.overallWeek),
};

/** A board that exists, with the words for its scores. */
export interface Board extends BoardName {
  readonly measure: Measure;
}

/** Every board that has an address, whether or not the site offers it. */
export function boardsOf(game: BoardGame): Board[] {
  const measures = game === "overall" ? OVERALL : scoringOf(game);
  return [...new Set([...DAILY_PERIODS, mainBoardOf(game).period])].flatMap((period) => {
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
  return measure.figure?.(score) ?? grouped(score, { useGrouping: false });
}

export function replayPath({ matchId }: Pick<Entry, "matchId">): string {
  return `/match/${matchId}?replay`;
}

/** What stands beside a rating, whose one figure is the board's score. */
export function ratingText({ games, provisional }: Rating): string {
  return provisional
    ? t.provisional({ count: PROVISIONAL_GAMES - games })
    : t.games({ count: games });
}

/** The board that best shows skill. A game declares an average when its best of one game is luck. */
export function mainBoardOf(game: BoardGame): BoardName {
  if (game === "overall") return { game, period: "week" };
  return { game, period: scoringOf(game).average ? "average" : "all-time" };
}

/** The site offers two boards of each game, and two overall. The API has more. */
export function isOnSite({ game, period }: BoardName): boolean {
  return period === "today" || period === mainBoardOf(game).period;
}

/** Whether the dailies fill this board. */
export function isDaily({ period }: BoardName): boolean {
  return DAILY_PERIODS.some((daily) => daily === period);
}

/** Whether it is too late to start a game for this board. */
export function hasPassed({ period }: BoardName): boolean {
  return SUCCESSIONS.some(({ past }) => past === period);
}

/** Today for yesterday, and this week for last week. Any other board stands for itself. */
export function presentOf({ game, period }: BoardName): BoardName {
  return { game, period: SUCCESSIONS.find(({ past }) => past === period)?.present ?? period };
}

/** Where a board's arrow leads: back from the present, and forward again from the past. */
export function arrowFrom(board: BoardName): BoardName | undefined {
  const now = presentOf(board);
  if (!isOnSite(now)) return undefined;
  if (hasPassed(board)) return now;
  const earlier = SUCCESSIONS.find(({ present }) => present === board.period);
  return earlier && { game: board.game, period: earlier.past };
}

import { DAILY_PERIODS, PERIODS, type BoardGame, type BoardName } from "#api";
import { GAME_IDS, GAMES, isGameId, type Ranking } from "#rules";
import { addDays, DAY, dayOf, mondayOf, startOf, type Day } from "../base/time.ts";

export const LASTING_KINDS = ["all-time", "average"] as const;

/** A board as it is stored. Callers name a daily one by how long ago it was. */
export type Board = LastingBoard | DailyBoard;

interface LastingBoard {
  readonly game: BoardGame;
  readonly kind: (typeof LASTING_KINDS)[number];
  /** A view of a rated board, with counts of its own, that leaves out provisional players. */
  readonly established?: true;
}

export interface DailyBoard {
  readonly game: BoardGame;
  readonly kind: "day" | "week";
  readonly first: Day;
}

type DailyPeriod = (typeof DAILY_PERIODS)[number];

const DAILY_BOARD_LIFE = 30 * DAY;

export const dayBoard = (game: BoardGame, day: Day): DailyBoard => ({
  game,
  kind: "day",
  first: day,
});
export const weekBoard = (game: BoardGame, day: Day): DailyBoard => ({
  game,
  kind: "week",
  first: mondayOf(day),
});

const DAILY_BOARDS: Readonly<Record<DailyPeriod, (game: BoardGame, today: Day) => DailyBoard>> = {
  today: dayBoard,
  yesterday: (game, today) => dayBoard(game, addDays(today, -1)),
  week: weekBoard,
  "last-week": (game, today) => weekBoard(game, addDays(today, -7)),
};

export function isDaily(board: Board): board is DailyBoard {
  return "first" in board;
}

export function hasBoard({ game, kind }: LastingBoard): boolean {
  return game !== "overall" && (kind === "all-time" || GAMES[game].ranking.averageOf !== undefined);
}

/** A board, and then any narrower view of it. */
export function viewsOf(board: Board): Board[] {
  const { game, kind } = board;
  const isRated = game !== "overall" && GAMES[game].ranking.allTime === "rating";
  return isRated && kind === "all-time"
    ? [
        { game, kind },
        { game, kind, established: true },
      ]
    : [board];
}

export function establishedOn(board: Board): Board {
  return viewsOf(board).at(-1) ?? board;
}

export function isEstablished(board: Board): boolean {
  return "established" in board;
}

/** Every board that a caller can ask for. Older ones are never shown again. */
export function currentBoards(now: number): Board[] {
  return (["overall", ...GAME_IDS] as const).flatMap((game) =>
    PERIODS.flatMap((period) => findBoard(game, period, now) ?? []),
  );
}

/** Two for each game: today's, and the one that best shows skill in the long run. */
export function featuredBoards(now: number): (BoardName & { readonly board: Board })[] {
  return (["overall", ...GAME_IDS] as const).flatMap((game) => {
    const boards = (["today", "average", "all-time", "week"] as const).flatMap((period) => {
      const board = findBoard(game, period, now);
      return board ? [{ game, period, board: establishedOn(board) }] : [];
    });
    return boards.slice(0, 2);
  });
}

/** The board that a caller means, if there is one. */
export function findBoard(game: string, period: string, now: number): Board | undefined {
  if (game !== "overall" && !isGameId(game)) return undefined;
  const daily = DAILY_PERIODS.find((known) => known === period);
  if (daily) return DAILY_BOARDS[daily](game, dayOf(now));
  const kind = LASTING_KINDS.find((known) => known === period);
  return kind && hasBoard({ game, kind }) ? { game, kind } : undefined;
}

/** `undefined` for a daily board that is too old to ask for. */
export function nameOfBoard(board: Board, now: number): BoardName | undefined {
  if (!isDaily(board)) return { game: board.game, period: board.kind };
  const { game } = board;
  const period = DAILY_PERIODS.find(
    (known) => boardId(DAILY_BOARDS[known](game, dayOf(now))) === boardId(board),
  );
  return period && { game, period };
}

export function boardId(board: Board): string {
  return [board.game, board.kind, ...(isDaily(board) ? [board.first] : [])].join("/");
}

export function betterOn({ game }: Board): Ranking["better"] {
  return game === "overall" ? "higher" : GAMES[game].ranking.better;
}

export function lastDayOf({ kind, first }: DailyBoard): Day {
  return kind === "day" ? first : addDays(first, 6);
}

export function expiryOfBoard(board: Board): number | null {
  return isDaily(board) ? startOf(lastDayOf(board)) + DAILY_BOARD_LIFE : null;
}

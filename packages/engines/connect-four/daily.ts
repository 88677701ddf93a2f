import { itemAt, unwrap, type Outcome, type Random, type Seat } from "#rules";
import type { View } from "#rules/connect-four/index.ts";
import type { DailyDeal } from "../engine.ts";
import { WORK_LIMIT } from "./analysis.ts";
import { boardOf, positionOf } from "./boards.ts";
import { byAppeal } from "./intuition.ts";
import { parsePosition } from "./notation.ts";
import { EMPTY, drop, openColumns, tokenCount, winsAtOnce, type Position } from "./position.ts";
import { movesToEnd, winIn } from "./score.ts";
import type { Solver } from "./solver.ts";

export const TOKENS = { fewest: 14, most: 26 };
export const MOVES = { fewest: 4, most: 7 };
const POINTS = { fastest: 100, extraMove: 5, slowest: 50, draw: 25 };

const GAMES_TRIED = 60;
const NODES_EACH = 30_000;
const NOISE = 30;

/** For the seed, if there is one, whose games all fail to give a puzzle. */
const RESERVE = "1713663556675455";

/** The length of the mover's fastest win, if it is short enough for a puzzle. */
export function fastestWin(solver: Solver, position: Position, nodes: number): number | undefined {
  const tooSlow = winIn(position, MOVES.most + 1);
  solver.forget();
  const { lower, upper } = solver.narrow(
    position,
    { lower: tooSlow, upper: winIn(position, 1) },
    { nodes },
  );
  return lower === upper && lower > tooSlow ? movesToEnd(position, lower) : undefined;
}

/** The columns that neither end the game nor let the opponent end it. */
export function quietColumns(position: Position, columns: readonly number[]): number[] {
  return columns.filter((column) => {
    const child = drop(position, column);
    return !winsAtOnce(position, column) && !openColumns(child).some((it) => winsAtOnce(child, it));
  });
}

/** Plays a careless game, and stops where someone has a choice and a win of the right length. */
function puzzleFromGame(solver: Solver, random: Random): Position | undefined {
  let position = EMPTY;
  while (tokenCount(position) <= TOKENS.most) {
    const columns = quietColumns(position, byAppeal(position, NOISE, random));
    if (columns.length === 0) return undefined;
    if (tokenCount(position) >= TOKENS.fewest && columns.length > 1) {
      if ((fastestWin(solver, position, NODES_EACH) ?? 0) >= MOVES.fewest) return position;
    }
    position = drop(position, itemAt(columns, 0));
  }
  return undefined;
}

/** The player is always seat 0, and moves first. */
export function dealDaily(solver: Solver, random: Random, games = GAMES_TRIED): DailyDeal {
  let puzzle: Position | undefined;
  for (let game = 0; game < games && !puzzle; game++) puzzle = puzzleFromGame(solver, random);
  const board = boardOf(puzzle ?? unwrap(parsePosition(RESERVE)), 1);
  return { options: { board, first: 1 }, bots: [null, "perfect"] };
}

export function scoreDaily(solver: Solver, view: View, seat: Seat, outcome: Outcome): number {
  if (outcome.reason !== "finished") return 0;
  if (outcome.winners.length === 0) return POINTS.draw;
  if (!outcome.winners.includes(seat)) return 0;
  const puzzle = positionOf(view.startingBoard, view.first);
  const fastest = fastestWin(solver, puzzle, WORK_LIMIT) ?? MOVES.most;
  const extraMoves = Math.max(Math.ceil(view.columns.length / 2) - fastest, 0);
  return Math.max(POINTS.fastest - POINTS.extraMove * extraMoves, POINTS.slowest);
}

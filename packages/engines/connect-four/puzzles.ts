import { itemAt, unwrap, type Random } from "#rules";
import { connectFour, seatOf, type Move, type View } from "#rules/connect-four/index.ts";
import { createMemo } from "../memo.ts";
import { RIGHT, wrong, type Grade, type Puzzle, type Puzzles } from "../puzzle.ts";
import { columnReaches, type Oracle } from "./analysis.ts";
import { boardOf, positionOf } from "./boards.ts";
import { fastestWin, MOVES, quietColumns, TOKENS } from "./daily.ts";
import type { ColumnHint } from "./facts.ts";
import { hintFor } from "./hint.ts";
import { byAppeal } from "./intuition.ts";
import { threatsIn } from "./oversights.ts";
import { drop, EMPTY, tokenCount, type Position } from "./position.ts";
import { winIn } from "./score.ts";
import { PUZZLE_WORDING } from "./wording.ts";

/** The lengths of the win to be found. */
const WINS: Readonly<Record<Grade, readonly number[]>> = {
  easy: [2],
  medium: [3],
  hard: [4, 5, 6],
};
const MOST_ANSWERS = 2;
/** A player can't be asked to see further than the daily does. */
const IN_SIGHT = MOVES.most;
const FEWEST_TOKENS = 8;
const NODES_EACH = 30_000;
const NOISE = 30;
const PUZZLES_REMEMBERED = 16;

/** Making four; else the best outcome; else, in a lost game, what does not lose on the spot. */
function answersIn(columns: readonly ColumnHint[]): ColumnHint[] {
  const tiers = [
    columns.filter(({ value, moves }) => value === "win" && moves === 1),
    columns.filter(({ value }) => value === "win"),
    columns.filter(({ value }) => value === "draw"),
    columns.filter(({ moves = Infinity }) => moves > 2),
    columns.filter(({ moves }) => moves !== 1),
  ];
  const answers = tiers.find((tier) => tier.length > 0) ?? [];
  return answers.toSorted((a, b) => Number(b.best) - Number(a.best));
}

type ColumnsOf = (view: View) => readonly ColumnHint[];

function pose(columnsOf: ColumnsOf, view: View): Puzzle<Move, View> | null {
  const columns = columnsOf(view);
  const answers = answersIn(columns);
  const [first] = answers;
  if (!first || answers.length > Math.min(MOST_ANSWERS, columns.length - 1)) return null;
  const isNear = ({ moves = Infinity }: ColumnHint): boolean => moves <= IN_SIGHT;
  const others = columns.filter((column) => !answers.includes(column));
  if (!(first.value === "win" && isNear(first)) && !others.every(isNear)) return null;

  const position = positionOf(view.board, view.next);
  const facts = {
    answers,
    isRestSolved: others.every(({ value }) => value !== "unknown"),
    blocks: threatsIn(position).includes(first.column),
    threats: threatsIn(drop(position, first.column)),
  };
  return {
    view: { ...view, departed: [] },
    seat: seatOf(view.next),
    seatCount: 2,
    task: PUZZLE_WORDING.task(facts),
    answer: { type: "drop", column: first.column },
    answerNames: answers.map(({ column }) => String(column)),
    reason: PUZZLE_WORDING.reason(facts),
  };
}

/** Whether a position could be some day's daily. */
function couldBeDaily(position: Position, moves: number): boolean {
  const tokens = tokenCount(position);
  return moves >= MOVES.fewest && tokens >= TOKENS.fewest && tokens <= TOKENS.most;
}

function suits(
  oracle: Oracle,
  position: Position,
  columns: readonly number[],
  grade: Grade,
): boolean {
  if (columns.length < 3 || tokenCount(position) < FEWEST_TOKENS) return false;
  if (couldBeDaily(position, itemAt(WINS[grade], 0))) return false;
  // Most positions have no win so short, which is far quicker to show than their fastest.
  const slowest = winIn(position, Math.max(...WINS[grade]));
  if (oracle.solver.reaches(position, slowest, { nodes: NODES_EACH }) === false) return false;
  if (!WINS[grade].includes(fastestWin(oracle.solver, position, NODES_EACH) ?? 0)) return false;
  const mayWin = (column: number): boolean =>
    columnReaches(oracle, position, column, 1, { nodes: NODES_EACH }) !== false;
  return columns.filter(mayWin).length === 1;
}

/** Plays careless games until one column alone wins, in the grade's number of moves. */
function deal(
  oracle: Oracle,
  columnsOf: ColumnsOf,
  grade: Grade,
  random: Random,
): Puzzle<Move, View> {
  for (let position = EMPTY; ;) {
    const columns = quietColumns(position, byAppeal(position, NOISE, random));
    if (suits(oracle, position, columns, grade)) {
      const start = connectFour.start({ board: boardOf(position, 1), first: 1 }, 2, random);
      const puzzle = pose(columnsOf, connectFour.view(unwrap(start), 0));
      if (puzzle) return puzzle;
    }
    position = columns[0] === undefined ? EMPTY : drop(position, columns[0]);
  }
}

export function puzzlesOf(oracle: Oracle): Puzzles<Move, View> {
  // Each try at a puzzle is marked from the search that posed it.
  const known = createMemo<readonly ColumnHint[], string>(PUZZLES_REMEMBERED);
  const columnsOf: ColumnsOf = ({ board, next }) =>
    known(JSON.stringify([board, next]), () => {
      oracle.solver.forget();
      return hintFor(oracle, positionOf(board, next)).columns;
    });
  return {
    deal: (grade, random) => deal(oracle, columnsOf, grade, random),
    pose: (view) => pose(columnsOf, view),
    mark(view, move) {
      const columns = columnsOf(view);
      const isChosen = ({ column }: ColumnHint): boolean => column === move.column;
      if (answersIn(columns).some(isChosen)) return RIGHT;
      return wrong(PUZZLE_WORDING.fault(move.column, columns.find(isChosen)));
    },
  };
}

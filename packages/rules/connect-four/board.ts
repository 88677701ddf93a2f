import type { Seat } from "../game.ts";
import { range } from "../lists.ts";
import { ok, type Refused, type Result } from "../result.ts";
import { refuse } from "./refusals.ts";

export const ROWS = 6;
export const COLUMNS = 7;

/** Seat 0 is player 1. */
export type Player = 1 | 2;
export type Cell = Player | 0;
/** Rows of cells, the top row first. */
export type Board = readonly (readonly Cell[])[];

/** From 1, rows from the top. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

/** In reading order. */
export const PLACES: readonly Place[] = range(ROWS).flatMap((row) =>
  range(COLUMNS).map((column) => ({ row: row + 1, column: column + 1 })),
);

const DIRECTIONS = [
  { down: 0, across: 1 },
  { down: 1, across: 0 },
  { down: 1, across: 1 },
  { down: 1, across: -1 },
];

/** Every way to have four in a row. */
export const LINES: readonly (readonly Place[])[] = PLACES.flatMap(({ row, column }) =>
  DIRECTIONS.map(({ down, across }) =>
    range(4).map((step) => ({ row: row + down * step, column: column + across * step })),
  ),
).filter((line) =>
  line.every(({ row, column }) => row <= ROWS && column >= 1 && column <= COLUMNS),
);

export function emptyBoard(): Board {
  return range(ROWS).map(() => range(COLUMNS).map((): Cell => 0));
}

export function playerOf(seat: Seat): Player {
  return seat === 0 ? 1 : 2;
}

export function seatOf(player: Player): Seat {
  return player - 1;
}

export function opponentOf(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function cellAt(board: Board, { row, column }: Place): Cell | undefined {
  return board[row - 1]?.[column - 1];
}

export function countTokens(board: Board, player: Player): number {
  return board.flat().filter((cell) => cell === player).length;
}

export function openColumns(board: Board): number[] {
  return range(COLUMNS)
    .map((index) => index + 1)
    .filter((column) => cellAt(board, { row: 1, column }) === 0);
}

/** Where a token would land, unless the column is full. */
export function landingPlace(board: Board, column: number): Place | undefined {
  return PLACES.findLast((place) => place.column === column && cellAt(board, place) === 0);
}

export function dropToken(board: Board, column: number, player: Player): Result<Board> {
  const place = landingPlace(board, column);
  if (!place) return refuse("column-full", { column });
  return ok(
    board.map((cells, index) => (index === place.row - 1 ? cells.with(column - 1, player) : cells)),
  );
}

export function hasFour(board: Board, player: Player): boolean {
  return LINES.some((line) => isHeld(board, line, player));
}

/** Every token in a line of four or more, in reading order. */
export function winningCells(board: Board): Place[] {
  const lit = LINES.filter((line) => isHeld(board, line, 1) || isHeld(board, line, 2)).flat();
  return PLACES.filter(({ row, column }) =>
    lit.some((place) => place.row === row && place.column === column),
  );
}

/** Turns rows of numbers into a board, if a game could be played from it. */
export function checkBoard(rows: readonly (readonly number[])[]): Result<Board> {
  return shapeFault(rows) ?? positionFault(rows as Board) ?? ok(rows as Board);
}

function isHeld(board: Board, line: readonly Place[], player: Player): boolean {
  return line.every((place) => cellAt(board, place) === player);
}

function shapeFault(rows: readonly (readonly number[])[]): Refused | undefined {
  if (rows.length !== ROWS) return refuse("bad-board/rows", { count: rows.length, needed: ROWS });
  for (const [index, cells] of rows.entries()) {
    const row = index + 1;
    if (cells.length !== COLUMNS) {
      return refuse("bad-board/cells", { row, count: cells.length, needed: COLUMNS });
    }
    const bad = cells.findIndex((cell) => ![0, 1, 2].includes(cell));
    if (bad !== -1) {
      return refuse("bad-board/number", { row, column: bad + 1, found: String(cells[bad]) });
    }
  }
  return undefined;
}

function positionFault(board: Board): Refused | undefined {
  const flying = PLACES.find(
    (place) => cellAt(board, place) !== 0 && cellAt(board, { ...place, row: place.row + 1 }) === 0,
  );
  if (flying) return refuse("bad-board/hanging", flying);
  const [ones, twos] = [countTokens(board, 1), countTokens(board, 2)];
  if (Math.abs(ones - twos) > 1) return refuse("bad-board/counts", { ones, twos });
  if (hasFour(board, 1) && hasFour(board, 2)) return refuse("bad-board/both-won");
  return undefined;
}

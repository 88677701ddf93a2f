import type { Seat } from "../game.ts";
import { range } from "../lists.ts";
import { ok, refuse, type Result } from "../result.ts";
import { plural } from "../text.ts";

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
  if (!place) return refuse("column-full", `Column ${column} is full. Choose another.`);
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
  const fault = shapeFault(rows) ?? positionFault(rows as Board);
  return fault === undefined ? ok(rows as Board) : refuse("bad-board", fault);
}

export function describeBadCell(
  { row, column }: Place,
  found: string,
  signs = "0, 1 or 2",
): string {
  return `Row ${row}, column ${column} holds ${found}, but a cell is ${signs}.`;
}

function isHeld(board: Board, line: readonly Place[], player: Player): boolean {
  return line.every((place) => cellAt(board, place) === player);
}

function shapeFault(rows: readonly (readonly number[])[]): string | undefined {
  if (rows.length !== ROWS)
    return `The board has ${plural(rows.length, "row")}, and needs ${ROWS}.`;
  for (const [index, cells] of rows.entries()) {
    const row = index + 1;
    if (cells.length !== COLUMNS) {
      return `Row ${row} has ${plural(cells.length, "cell")}, and needs ${COLUMNS}.`;
    }
    const bad = cells.findIndex((cell) => ![0, 1, 2].includes(cell));
    if (bad !== -1) return describeBadCell({ row, column: bad + 1 }, String(cells[bad]));
  }
  return undefined;
}

function positionFault(board: Board): string | undefined {
  const flying = PLACES.find(
    (place) => cellAt(board, place) !== 0 && cellAt(board, { ...place, row: place.row + 1 }) === 0,
  );
  if (flying) {
    return `The token in row ${flying.row}, column ${flying.column} hangs over an empty cell.`;
  }
  const [ones, twos] = [countTokens(board, 1), countTokens(board, 2)];
  if (Math.abs(ones - twos) > 1) {
    return `Player 1 has ${plural(ones, "token")} and player 2 has ${twos}, but the counts may differ by one at most.`;
  }
  if (hasFour(board, 1) && hasFour(board, 2)) return "Both players have four in a row.";
  return undefined;
}

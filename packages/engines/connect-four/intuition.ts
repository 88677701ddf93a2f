import { sum, type Random } from "#rules";
import { LINES } from "#rules/connect-four/index.ts";
import { HEIGHT, cellAt, heightOf, openColumns, type Position } from "./position.ts";

const LINE_CELLS = LINES.map((line) =>
  line.map(({ row, column }) => cellAt(column, HEIGHT + 1 - row)),
);

/** By how many tokens an open line already holds. */
const BUILDING = [2, 4, 9, 9];
const BLOCKING = [0, 3, 6, 6];

function appealOfLine({ mover, filled }: Position, line: readonly bigint[]): number {
  const own = line.filter((cell) => mover & cell).length;
  const opposing = line.filter((cell) => filled & cell).length - own;
  if (opposing === 0) return BUILDING[own] ?? 0;
  return own === 0 ? (BLOCKING[opposing] ?? 0) : 0;
}

function appealOf(position: Position, column: number): number {
  const cell = cellAt(column, heightOf(position, column) + 1);
  const lines = LINE_CELLS.filter((line) => line.includes(cell));
  return sum(lines.map((line) => appealOfLine(position, line)));
}

/**
 * The open columns as a glance would rank them, by the lines that each builds or blocks. Each gets
 * a random bonus below `noise`.
 */
export function byAppeal(position: Position, noise: number, random: Random): number[] {
  return openColumns(position)
    .map((column) => ({ column, appeal: appealOf(position, column) + random(noise) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ column }) => column);
}

import { narrowed, ok, quote, refuse, type Result } from "#rules";
import { COLUMNS, EMPTY, HEIGHT, drop, heightOf, isLost, type Position } from "./position.ts";

/** Reads the columns played, as in `4453`, or `-` for the empty board. The game must not be won. */
export function parsePosition(text: string): Result<Position> {
  if (text === "-") return ok(EMPTY);
  if (text === "") return refuse("bad-position", "Give the columns played, or - for none.");
  let position = EMPTY;
  for (const [index, character] of Array.from(narrowed(text)).entries()) {
    const move = `Move ${index + 1}`;
    const column = COLUMNS.find((label) => String(label) === character);
    if (column === undefined) {
      return refuse("bad-position", `${move} is ${quote(character)}, but a column is 1 to 7.`);
    }
    if (heightOf(position, column) === HEIGHT) {
      return refuse("bad-position", `${move} is in column ${column}, which is full.`);
    }
    position = drop(position, column);
    if (isLost(position)) {
      return refuse("bad-position", `${move} makes four in a row, so the game is over.`);
    }
  }
  return ok(position);
}

import { ok, refuse, type Refused, type Result } from "../result.ts";
import { quote } from "../text.ts";
import { dropToken, opponentOf, winningCells, type Board, type Player } from "./board.ts";

/** Plays columns that are written together, as in `4453`. The last may win the game. */
export function playColumns(
  start: Board,
  first: Player,
  written: string,
): Result<{ board: Board; columns: number[] }> {
  let board = start;
  for (const [index, character] of Array.from(written).entries()) {
    const fault = (why: string): Refused => refuse("bad-position", `Move ${index + 1} ${why}.`);
    if (!/^[1-7]$/.test(character)) return fault(`is ${quote(character)}, but a column is 1 to 7`);
    if (winningCells(board).length > 0) {
      return fault("comes after four in a row, which ends the game");
    }
    const next = dropToken(board, Number(character), index % 2 === 0 ? first : opponentOf(first));
    if (!next.ok) return fault(`is in column ${character}, which is full`);
    board = next.value;
  }
  return ok({ board, columns: Array.from(written, Number) });
}

import { ok, type Result } from "../result.ts";
import { excerpt, narrowed } from "../text.ts";
import { dropToken, opponentOf, winningCells, type Board, type Player } from "./board.ts";
import { refuse } from "./refusals.ts";

/** Plays columns that are written together, as in `4453`. The last may win the game. */
export function playColumns(
  start: Board,
  first: Player,
  written: string,
): Result<{ board: Board; columns: number[] }> {
  const characters = Array.from(narrowed(written));
  let board = start;
  for (const [index, character] of characters.entries()) {
    const [move, column] = [index + 1, Number(character)];
    if (!/^[1-7]$/.test(character)) {
      return refuse("bad-position/not-a-column", { move, found: excerpt(character) });
    }
    if (winningCells(board).length > 0) return refuse("bad-position/after-win", { move });
    const next = dropToken(board, column, index % 2 === 0 ? first : opponentOf(first));
    if (!next.ok) return refuse("bad-position/full-column", { move, column });
    board = next.value;
  }
  return ok({ board, columns: characters.map(Number) });
}

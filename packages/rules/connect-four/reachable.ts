import { COLUMNS, countTokens, hasFour, opponentOf, ROWS } from "./board.ts";
import type { Board, Player } from "./board.ts";

/** Play went on after four in a row, or the tokens can't have been dropped in turn at all. */
export type Unreachable = "played-on" | "out-of-turn";

/** Why no game could reach a checked board, whoever began it; `undefined` if one could. */
export function whyUnreachable(board: Board): Unreachable | undefined {
  const lead = countTokens(board, 1) - countTokens(board, 2);
  const lastMovers = ([1, 2] as const).filter((player) => (player === 1 ? lead >= 0 : lead <= 0));
  const isOpen = (cells: Board): boolean => !hasFour(cells, 1) && !hasFour(cells, 2);

  const possible = lastMovers.filter((last) => canBeTakenBack(board, last));
  if (possible.length === 0) return "out-of-turn";
  if (isOpen(board)) return undefined;
  // A line once made stays, so a board with none has had none. Only the last move needs checking.
  const hasEndedAtOnce = possible.some((last) =>
    boardsBefore(board, last).some((it) => isOpen(it) && canBeTakenBack(it, opponentOf(last))),
  );
  return hasEndedAtOnce ? undefined : "played-on";
}

/** The board without one of this player's tokens, for each that is the top of its column. */
function boardsBefore(board: Board, player: Player): Board[] {
  return board.flatMap((cells, row) =>
    cells.flatMap((cell, column) =>
      cell === player && !board[row - 1]?.[column] ? [board.with(row, cells.with(column, 0))] : [],
    ),
  );
}

/**
 * Whether the tokens can be lifted off in turn, the first of them this player's. What is left
 * depends only on the columns' heights, so the search meets at most 7 to the 7th positions, once each.
 */
function canBeTakenBack(board: Board, last: Player): boolean {
  const stacks = Array.from({ length: COLUMNS }, (_, column) =>
    board.flatMap((cells) => cells[column] || []).reverse(),
  );
  const seen = new Uint8Array((ROWS + 1) ** COLUMNS);

  function lift(player: Player): boolean {
    const heights = stacks.reduce((key, stack) => key * (ROWS + 1) + stack.length, 0);
    if (heights === 0) return true;
    if (seen[heights]) return false;
    seen[heights] = 1;
    return stacks.some((stack) => {
      if (stack.at(-1) !== player) return false;
      stack.pop();
      const isEmptied = lift(opponentOf(player));
      stack.push(player);
      return isEmptied;
    });
  }
  return lift(last);
}

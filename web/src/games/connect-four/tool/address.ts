import type { Result } from "#rules";
import {
  checkBoard,
  COLUMNS,
  countTokens,
  emptyBoard,
  opponentOf,
  ROWS,
  winningCells,
} from "#rules/connect-four/board.ts";
import type { Board, Player } from "#rules/connect-four/board.ts";
import { playColumns } from "#rules/connect-four/columns.ts";
import type { View } from "#rules/connect-four/game.ts";
import { range } from "#rules/lists.ts";
import { ok, refuse } from "#rules/result.ts";
import { quote } from "#rules/text.ts";
import * as t from "#text/connect-four-tool";

export type Line = Pick<View, "startingBoard" | "first" | "columns">;

/** `?moves=4455`. A line that starts elsewhere adds `board`, 42 cells from the top left, and `first`. */
export function makeQuery({ startingBoard, first, columns }: Line): string {
  const cells = startingBoard.flat().join("");
  const parts = [
    columns.length > 0 && `moves=${columns.join("")}`,
    /[12]/.test(cells) && `board=${cells}`,
    first === 2 && "first=2",
  ].filter(Boolean);
  return parts.length > 0 ? `?${parts.join("&")}` : "";
}

export function parseQuery(query: URLSearchParams): Result<View> {
  const board = parseBoard(query.get("board"));
  if (!board.ok) return board;
  const first = query.get("first") ?? "1";
  if (first !== "1" && first !== "2") {
    return refuse("bad-position", t.badFirst({ given: quote(first) }));
  }
  const start = startFrom(board.value, first === "1" ? 1 : 2);
  const moves = (query.get("moves") ?? "").replace(/[\s,]/g, "");
  const played = playColumns(start.board, start.first, moves);
  if (!played.ok) return played;
  return ok({
    ...start,
    ...played.value,
    next: moves.length % 2 === 0 ? start.first : opponentOf(start.first),
    winningCells: winningCells(played.value.board),
  });
}

/** Whoever has fewer discs moves first. `chosen` settles a tie. */
export function startFrom(board: Board, chosen: Player = 1): View {
  const lead = countTokens(board, 1) - countTokens(board, 2);
  const first = lead === 0 ? chosen : lead > 0 ? 2 : 1;
  return {
    startingBoard: board,
    board,
    first,
    next: first,
    columns: [],
    winningCells: winningCells(board),
    departed: [],
  };
}

function parseBoard(cells: string | null): Result<Board> {
  if (cells === null) return ok(emptyBoard());
  if (!/^[012]{42}$/.test(cells)) {
    return refuse("bad-board", t.badBoard());
  }
  return checkBoard(
    range(ROWS).map((row) => Array.from(cells.slice(row * COLUMNS, (row + 1) * COLUMNS), Number)),
  );
}

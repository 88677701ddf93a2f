import fc from "fast-check";
import { expect, test } from "vitest";
import { unwrap } from "../result.ts";
import { readBoardFile } from "./board-file.ts";
import { checkBoard, dropToken, emptyBoard, hasFour, openColumns, opponentOf } from "./board.ts";
import type { Board, Player } from "./board.ts";
import { whyUnreachable } from "./reachable.ts";

const boardOf = (rows: string) => unwrap(readBoardFile(rows.replaceAll(" ", "").padStart(42, "0")));

test.each([
  ["the empty board", "0", undefined],
  ["a game that player 2 began", "0002000", undefined],
  ["five in a row, made by its middle token", "2202200 1111100", undefined],
  ["a move by the loser after the win", "2202200 1111200", "played-on"],
  ["a buried line", "2212000 1111022", "played-on"],
  ["a column that starts with two of a kind", "2000000 1000000 1000000", "out-of-turn"],
])("%s", (_, rows, why) => {
  expect(whyUnreachable(boardOf(rows))).toBe(why);
});

/** Every board within these heights that play from the start can make. */
function boardsWithin(heights: number[], first: Player, rule: "by-the-rules" | "anyhow") {
  const found = new Map<string, Board>();
  function play(board: Board, next: Player): void {
    if (found.has(String(board))) return;
    found.set(String(board), board);
    if (rule === "by-the-rules" && hasFour(board, opponentOf(next))) return;
    for (const [index, height] of heights.entries()) {
      if (board.filter((cells) => cells[index] !== 0).length === height) continue;
      for (const player of rule === "anyhow" ? ([1, 2] as const) : [next]) {
        play(unwrap(dropToken(board, index + 1, player)), opponentOf(player));
      }
    }
  }
  play(emptyBoard(), first);
  return found;
}

test.each([[[2, 2, 2, 2, 1]], [[5, 5]], [[5, 2, 2]]])(
  "agrees with playing every game, on every board within the heights %j",
  (heights) => {
    const games = ([1, 2] as const).map((first) => boardsWithin(heights, first, "by-the-rules"));
    const boards = [...boardsWithin(heights, 1, "anyhow")].filter(([, it]) => checkBoard(it).ok);
    const isPlayed = boards.map(([key]) => games.some((reached) => reached.has(key)));
    expect(boards.map(([, board]) => whyUnreachable(board) === undefined)).toEqual(isPlayed);
    expect(new Set(isPlayed).size).toBe(2);
  },
);

test("every random game is reachable at its end", () => {
  const choices = fc.array(fc.nat(), { minLength: 43, maxLength: 43 });
  const property = fc.property(fc.constantFrom<Player>(1, 2), choices, (first, picks) => {
    let [board, next] = [emptyBoard(), first];
    for (const pick of picks) {
      const open = openColumns(board);
      if (open.length === 0 || hasFour(board, opponentOf(next))) break;
      board = unwrap(dropToken(board, open[pick % open.length]!, next));
      next = opponentOf(next);
    }
    expect(whyUnreachable(board)).toBeUndefined();
  });
  fc.assert(property, { seed: 4453, numRuns: 200 });
});

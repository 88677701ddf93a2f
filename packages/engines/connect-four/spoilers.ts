import type { Options } from "#rules/connect-four/game.ts";
import type { Spoilers } from "../engine.ts";

/** Most games pass through the same few openings, so what follows one of those is left alone. */
const TOKENS_THAT_MARK_A_GAME = 6;

export const spoilers: Spoilers<Pick<Options, "board">, Options> = {
  /** The live board or a line played on from it, even if mirrored or with its colours swapped. */
  spoils(asked, live) {
    const cells = live.board.flat();
    const tokens = cells.filter((cell) => cell !== 0).length;
    const isMarked = tokens >= TOKENS_THAT_MARK_A_GAME;
    const variants = [asked.board.flat(), asked.board.flatMap((row) => row.toReversed())].flatMap(
      (flat) => [flat, flat.map((cell) => cell && 3 - cell)],
    );
    return (
      tokens > 0 &&
      variants.some((flat) =>
        cells.every((cell, index) => cell === flat[index] || (isMarked && cell === 0)),
      )
    );
  },
  startOf: ({ board }) => ({ board }),
};

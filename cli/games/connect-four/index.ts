import { existsSync } from "node:fs";
import { unreachableText } from "#messages/connect-four.ts";
import { ConnectFour } from "#rules";
import { orFail } from "../../exits.ts";
import { readUpTo } from "../../files.ts";
import { numberFlag } from "../../flags.ts";
import type { TerminalGame } from "../game.ts";
import { screen } from "./screen.ts";
import { solveCommand } from "./solve.ts";

export const connectFour: TerminalGame = {
  summary: "drop tokens to get four in a row",
  examples: {
    "parlour connect-four --bot perfect --first 1": "you start, against a bot that never errs",
    "parlour connect-four board.json --players 2": "two people carry on from a saved board",
    "parlour connect-four 4453": "carries on after those four moves",
    "parlour connect-four board.json --show": "prints the board as it was read",
  },
  flags: () => [numberFlag("--first <player>", "who starts, 1 or 2 (default: by chance)")],
  file: {
    description:
      "a board to start from: six rows, top first, of seven cells; or the columns played",
    async load(source) {
      const isWrittenOut = /^\d[\d\s,]*$/.test(source) && !existsSync(source);
      const file = isWrittenOut ? source : await readUpTo(source, ConnectFour.MAX_BOARD_FILE_BYTES);
      const { board, columns } = orFail(ConnectFour.readPositionFile(file));
      const rows = board.map((cells) => `  [${cells.join(", ")}]`);
      return {
        options: columns ? { board, first: 1 } : { board },
        shown: `[\n${rows.join(",\n")}\n]`,
        warning: unreachableText(board),
      };
    },
  },
  screen,
  solveCommand,
};

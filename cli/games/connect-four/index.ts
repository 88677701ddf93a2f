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
    "parlour connect-four board.json --show": "prints the board as it was read",
  },
  flags: () => [numberFlag("--first <player>", "who starts, 1 or 2 (default: by chance)")],
  file: {
    description: "a board to start from: six rows, top first, of seven 0s, 1s and 2s",
    async load(path) {
      const bytes = await readUpTo(path, ConnectFour.MAX_BOARD_FILE_BYTES);
      const board = orFail(ConnectFour.readBoardFile(bytes));
      const rows = board.map((cells) => `  [${cells.join(", ")}]`);
      return { options: { board }, shown: `[\n${rows.join(",\n")}\n]` };
    },
  },
  screen,
  solveCommand,
};

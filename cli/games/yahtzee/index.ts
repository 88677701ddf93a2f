import type { TerminalGame } from "../game.ts";
import { screen } from "./screen.ts";
import { solveCommand } from "./solve.ts";

export const yahtzee: TerminalGame = {
  summary: "throw five dice to fill thirteen boxes",
  examples: {
    "parlour yahtzee --players 1 --review": "alone, and then how much was luck",
    "parlour yahtzee --name Ada --name Grace --bot hard": "two people and a bot",
  },
  flags: () => [],
  screen,
  solveCommand,
};

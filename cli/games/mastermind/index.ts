import { Option } from "commander";
import { numberFlag } from "../../flags.ts";
import type { TerminalGame } from "../game.ts";
import { screen } from "./screen.ts";
import { solveCommand } from "./solve.ts";

export const mastermind: TerminalGame = {
  summary: "break a secret code from its clues",
  examples: {
    "parlour mastermind --players 1 --clues counts": "alone, with the board game's clues",
    "parlour mastermind --players 2 --rounds 2": "each sets a code for the other",
    "parlour mastermind --bot perfect": "a bot breaks your code",
  },
  flags: () => [
    new Option("--clues <kind>", "letters or counts (default: letters)"),
    numberFlag("--length <n>", "letters in a code, 3 to 6 (default: 4)"),
    numberFlag("--colours <n>", "letters to choose from, 2 to 8 (default: 6)"),
    numberFlag("--max-guesses <n>", "guesses for a code, 1 to 30 (default: 10)"),
    numberFlag("--rounds <n>", "codes, 1 to 5, or 2 with two seats (default: 1)"),
  ],
  screen,
  solveCommand,
};

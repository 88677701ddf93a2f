import { Option } from "commander";
import { numberFlag } from "../../flags.ts";
import type { TerminalGame } from "../game.ts";
import { screen } from "./screen.ts";

export const adagrams: TerminalGame = {
  summary: "make the best word from ten letters",
  examples: {
    "parlour adagrams --players 1": "three hands, alone",
    "parlour adagrams --players 2 --bot medium --rounds 5": "two people and a bot",
    "parlour adagrams --players 1 --language es": "with Spanish words",
  },
  flags: () => [
    numberFlag("--rounds <n>", "hands to play, 1 to 10 (default: 3)"),
    new Option("--no-dictionary", "take any letters as a word"),
    new Option(
      "--scoring <who>",
      "best: the round's best word (default); everyone: each one's best",
    ),
    new Option("--language <code>", "of the words: en (default), fr or es"),
  ],
  screen,
};

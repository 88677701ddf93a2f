import type { GameId } from "#rules";
import { adagrams } from "./adagrams/index.ts";
import { connectFour } from "./connect-four/index.ts";
import type { TerminalGame } from "./game.ts";
import { mastermind } from "./mastermind/index.ts";
import { yahtzee } from "./yahtzee/index.ts";

export const TERMINAL_GAMES: Readonly<Record<GameId, TerminalGame>> = {
  adagrams,
  yahtzee,
  mastermind,
  "connect-four": connectFour,
};

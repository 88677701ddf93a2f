import type { GameId } from "#rules";
import { spoilers as adagrams } from "./adagrams/spoilers.ts";
import { spoilers as connectFour } from "./connect-four/spoilers.ts";
import type { Spoilers } from "./engine.ts";
import { spoilers as mastermind } from "./mastermind/spoilers.ts";
import { spoilers as yahtzee } from "./yahtzee/spoilers.ts";

export const SPOILERS: Readonly<Record<GameId, Spoilers>> = {
  adagrams,
  yahtzee,
  mastermind,
  "connect-four": connectFour,
};

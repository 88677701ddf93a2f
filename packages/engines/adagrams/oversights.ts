import { LONG_WORD, tileValue } from "#rules/adagrams/letters.ts";
import type { Oversight, RoundFacts } from "./facts.ts";

type Miss = Pick<RoundFacts, "language" | "played" | "par">;

const HIGH_VALUE = 4;

/** The tile worth most that par uses and the word played does not, if it is worth much. */
export function highTileIn({ language, played, par }: Miss): string | undefined {
  const worth = (letter: string): number => tileValue(letter, language);
  return Array.from(par?.word ?? "")
    .filter((letter) => worth(letter) >= HIGH_VALUE && !played?.word.includes(letter))
    .sort((a, b) => worth(b) - worth(a))[0];
}

/** How a word fell short of par, if that is something to look for another time. */
export function oversightIn({ language, played, par }: Miss): Oversight | null {
  if (!played || !par || played.score >= par.score) return null;
  if (par.word.includes(played.word)) return "extension";
  if (par.word.length >= LONG_WORD.from && played.word.length < LONG_WORD.from) return "long-word";
  return highTileIn({ language, played, par }) ? "high-tile" : null;
}

import type { Familiarity } from "#rules/adagrams/dictionary-packing.ts";
import { capitalised } from "#rules/text.ts";

/** What is known of a word. */
export interface Evidence {
  readonly word: string;
  /** SCOWL's, or `Infinity`. */
  readonly level: number;
  /** The words by which it may be explained, itself among them. */
  readonly bases: readonly string[];
}

/** How many uses in the subtitles make a word common, by the highest SCOWL level that they serve. */
const USES_NEEDED = [
  { level: 35, uses: 8 },
  { level: 40, uses: 20 },
  { level: 50, uses: 50 },
  { level: 60, uses: 100 },
];

/** Shorter words in subtitles are often scraps of others, or foreign. */
const TRUSTED_LENGTH = 4;

/** SCOWL says how many dictionaries have a word, and the subtitles whether people say it. */
export function familiarityOf(
  evidence: Evidence,
  spoken: ReadonlyMap<string, number>,
): Familiarity {
  const { level, bases } = evidence;
  // Par is a common word, and must have a meaning to show.
  if (bases.length > 0 && isSaid(evidence, spoken)) return level <= 20 ? "everyday" : "common";
  return level <= 50 ? "uncommon" : "rare";
}

function isSaid({ word, level, bases }: Evidence, spoken: ReadonlyMap<string, number>): boolean {
  if (level <= 20) return true;
  // A name's uses vouch for a word that every dictionary has (CLAY), but not for an obscure one.
  const usesOf = (it: string): number =>
    (spoken.get(it) ?? 0) + (level <= 35 ? (spoken.get(capitalised(it)) ?? 0) : 0);
  const needed = USES_NEEDED.find((row) => level <= row.level)?.uses;
  if (needed === undefined || (level > 35 && word.length < TRUSTED_LENGTH)) return false;
  if (usesOf(word) >= needed) return true;

  // An inflection is as well known as its base, unless nobody says it: HAYED, IRATER.
  const others = bases.filter((base) => base !== word);
  return usesOf(word) > 0 && others.some((base) => usesOf(word) + usesOf(base) >= needed);
}

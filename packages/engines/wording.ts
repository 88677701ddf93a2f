// The words that every game's `wording.ts` shares.
import type { Assessment } from "./findings.ts";

/** From the highest, each with the least figure that earns it. */
type Scale = readonly (readonly [least: number, words: string])[];

const PLAY: Scale = [
  [100, "Faultless play"],
  [88, "Excellent play"],
  [70, "Strong play"],
  [50, "Steady play"],
  [30, "Patchy play"],
  [0, "Loose play"],
];

const LUCK: Scale = [
  [90, "very lucky"],
  [66, "lucky"],
  [35, "ordinary"],
  [11, "unlucky"],
  [0, "very unlucky"],
];

function wordsFor(figure: number, scale: Scale): string {
  return scale.find(([least]) => figure >= least)?.[1] ?? "";
}

/**
 * "Steady play, with lucky dice: your choices cost 36 points." `chance` names what luck dealt, in
 * the plural, and `lesson` is the game's own clause.
 */
export function takeawayOf({ skill, luck }: Assessment, chance: string, lesson: string): string {
  if (skill === null) return "Too little was played to judge.";
  const chanceText = luck === null ? "" : `, with ${wordsFor(luck, LUCK)} ${chance}`;
  return `${wordsFor(skill, PLAY)}${chanceText}: ${lesson}.`;
}

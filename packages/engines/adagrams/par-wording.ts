// Apart from `wording.ts`, so that a board can say this without loading the engine.
import type { ScoredWord } from "#rules/adagrams/letters.ts";
import { plural } from "#rules/text.ts";
import type { Appraisal } from "./par.ts";

export function show(word: ScoredWord | null): string {
  return word ? `${word.word} (${word.score})` : "No word";
}

/** The words alone, without their scores. */
export function spellingsOf(...words: readonly (ScoredWord | null)[]): string[] {
  return words.flatMap((each) => each?.word ?? []);
}

/** How a round's best word stands against its hand. */
export function parText({ par, curiosity }: Appraisal, played: ScoredWord | null): string {
  const points = played?.score ?? 0;
  const aside = curiosity && curiosity.score > points ? ` ${curiosityText(curiosity)}` : "";
  if (!par) return `This hand spells no common word.${aside}`;
  if (points < par.score) return `Par, the best common word, was ${show(par)}.${aside}`;
  if (points === par.score) return `That is par: no common word scores more.${aside}`;
  return `A rare find! That beats par, ${show(par)}, by ${plural(points - par.score, "point")}.`;
}

export function curiosityText(curiosity: ScoredWord): string {
  return `A curiosity: ${show(curiosity)} beats par.`;
}

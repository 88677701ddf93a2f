import type { ScoredWord, WordLanguage } from "#rules/adagrams/index.ts";
import { isCommon, isObscure, type FoundWord } from "./words.ts";

/** What a hand holds, as a player should be told it. */
export interface Appraisal {
  /** The best common word. */
  readonly par: FoundWord | null;
  /** The best word that is not obscure, if it is a rarer one that beats par. */
  readonly curiosity: FoundWord | null;
}

/** Takes a hand's words, best first. */
export function parAmong(words: readonly FoundWord[]): FoundWord | null {
  return words.find(isCommon) ?? null;
}

/** Takes a hand's words, best first. */
export function appraise(words: readonly FoundWord[], language: WordLanguage): Appraisal {
  const par = parAmong(words);
  const best = words.find((word) => !isObscure(word, language));
  return { par, curiosity: best && best.score > pointsOf(par) ? best : null };
}

export function pointsOf(word: { readonly score: number } | null | undefined): number {
  return word?.score ?? 0;
}

/** Negative for a word that falls short. */
export function overPar({
  played,
  par,
}: {
  played: ScoredWord | null;
  par: ScoredWord | null;
}): number {
  return pointsOf(played) - pointsOf(par);
}

/** A whole percentage, at most 100. */
export function shareOfPar(points: number, par: number): number {
  return points === 0 ? 0 : Math.min(100, Math.round((100 * points) / par));
}

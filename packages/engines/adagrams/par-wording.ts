// Apart from `wording.ts`, so that a board can say this without loading the engine.
import { hasMeanings, type WordLanguage } from "#rules/adagrams/languages/language.ts";
import type { ScoredWord } from "#rules/adagrams/letters.ts";
import * as t from "#text/adagrams-rounds";
import type { Appraisal } from "./par.ts";

export function show(word: ScoredWord | null): string {
  return word ? `${word.word} (${word.score})` : t.noWord();
}

/** The words alone, without their scores. */
export function spellingsOf(...words: readonly (ScoredWord | null)[]): string[] {
  return words.flatMap((each) => each?.word ?? []);
}

/** Those of a sentence's words that may open their meanings. */
export function wordsToDefine(
  language: WordLanguage,
  ...words: readonly (ScoredWord | null)[]
): string[] {
  return hasMeanings(language) ? spellingsOf(...words) : [];
}

/** How a round's best word stands against its hand. */
export function parText({ par, curiosity }: Appraisal, played: ScoredWord | null): string {
  const points = played?.score ?? 0;
  const aside = curiosity && curiosity.score > points ? ` ${curiosityText(curiosity)}` : "";
  if (!par) return t.noCommonWord() + aside;
  if (points < par.score) return t.belowPar({ par: show(par) }) + aside;
  if (points === par.score) return t.atPar() + aside;
  return t.abovePar({ par: show(par), points: points - par.score });
}

export function curiosityText(curiosity: ScoredWord): string {
  return t.curiosity({ word: show(curiosity) });
}

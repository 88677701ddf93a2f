import type { Dictionary } from "#rules/adagrams/dictionary.ts";
import { bestWord, type ScoredWord, type View } from "#rules/adagrams/index.ts";
import type { HintFacts, Survey, WordClue } from "./facts.ts";
import { appraise, pointsOf } from "./par.ts";
import { isCommon, isObscure, wordsIn } from "./words.ts";

export function hintFacts(dictionary: Dictionary, view: View): HintFacts {
  const words = wordsIn(dictionary, view.hand);
  const { par, curiosity } = appraise(words, dictionary.language);
  const soFar = pointsOf(bestWord(view.words));
  return {
    target: clueTo([par, curiosity].find((word) => pointsOf(word) > soFar)),
    best: clueTo(words[0]),
    common: clueTo(par),
    reachedPar: par !== null && soFar >= par.score,
    soFar,
  };
}

export function surveyOf(dictionary: Dictionary, hand: readonly string[]): Survey {
  const { language } = dictionary;
  const words = wordsIn(dictionary, hand);
  const others = words.filter((word) => !isCommon(word));
  return {
    ...appraise(words, language),
    common: words.filter(isCommon),
    rarer: others.filter((word) => !isObscure(word, language)),
    obscure: others.filter((word) => isObscure(word, language)),
  };
}

function clueTo(found?: ScoredWord | null): WordClue | null {
  if (!found) return null;
  return { length: found.word.length, firstLetter: found.word.charAt(0), score: found.score };
}

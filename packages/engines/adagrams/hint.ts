import type { Dictionary } from "#rules/adagrams/dictionary.ts";
import { bestWord, type ScoredWord, type View } from "#rules/adagrams/index.ts";
import type { HintFacts, WordClue } from "./facts.ts";
import { appraise, pointsOf } from "./par.ts";
import { wordsIn } from "./words.ts";

export function hintFacts(dictionary: Dictionary, view: View): HintFacts {
  const words = wordsIn(dictionary, view.hand);
  const { par, curiosity } = appraise(words);
  const soFar = pointsOf(bestWord(view.words));
  return {
    target: clueTo([par, curiosity].find((word) => pointsOf(word) > soFar)),
    best: clueTo(words[0]),
    common: clueTo(par),
    reachedPar: par !== null && soFar >= par.score,
    soFar,
  };
}

function clueTo(found?: ScoredWord | null): WordClue | null {
  if (!found) return null;
  return { length: found.word.length, firstLetter: found.word.charAt(0), score: found.score };
}

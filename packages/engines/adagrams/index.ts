import { loadDictionary, loadedDictionary, type Dictionary } from "#rules/adagrams/dictionary.ts";
import { languageOf, WORD_LANGUAGES } from "#rules/adagrams/index.ts";
import type { Move, View, WordLanguage } from "#rules/adagrams/index.ts";
import type { Engine } from "../engine.ts";
import { wordReview } from "../findings.ts";
import { botMove } from "./bots.ts";
import { DAILY_DEAL, DAILY_EDITION, scoreDaily } from "./daily.ts";
import type { AdagramsHint } from "./facts.ts";
import { hintFacts, surveyOf } from "./hint.ts";
import { appraise, parAmong, type Appraisal } from "./par.ts";
import { PUZZLES } from "./puzzles.ts";
import { findingsOf } from "./review.ts";
import { hintText, REVIEW_WORDING } from "./wording.ts";
import { wordsIn, type FoundWord } from "./words.ts";

export type { AdagramsHint, RoundChoice, Survey } from "./facts.ts";
export type { Appraisal } from "./par.ts";
export type { FoundWord } from "./words.ts";

/**
 * A hand is a list of capitals, as in a view. No word that it gives is a coarse one. A language is
 * English unless it is given, and the engine must have been prepared for it.
 */
export interface AdagramsEngine extends Engine<Move, View, AdagramsHint> {
  /** Every word in a hand, best first. */
  wordsIn(hand: readonly string[], language?: WordLanguage): FoundWord[];
  appraise(hand: readonly string[], language?: WordLanguage): Appraisal;
  parOf(hand: readonly string[], language?: WordLanguage): FoundWord | null;
}

const dictionaryFor = ({ options }: View): Dictionary => loadedDictionary(languageOf(options));

function found(hand: readonly string[], language: WordLanguage = "en"): FoundWord[] {
  return wordsIn(loadedDictionary(language), hand);
}

function hint(view: View): AdagramsHint {
  const facts = hintFacts(dictionaryFor(view), view);
  return { ...facts, text: hintText(facts), estimate: false };
}

export function load(): Promise<AdagramsEngine> {
  return Promise.resolve({
    async prepareToDeal(options) {
      await loadDictionary(languageOf(options));
    },
    async prepare(view) {
      const languages = view ? [languageOf(view.options)] : WORD_LANGUAGES;
      await Promise.all(languages.map((language) => loadDictionary(language)));
    },
    wordsIn: found,
    appraise: (hand, language = "en") => appraise(found(hand, language), language),
    parOf: (hand, language) => parAmong(found(hand, language)),
    botMove: (level, view, _seat, random) => botMove(dictionaryFor(view), level, view, random),
    hint,
    explore: (view) => [{ ...hint(view), survey: surveyOf(dictionaryFor(view), view.hand) }],
    review: (match, seat, onProgress) =>
      wordReview(findingsOf(dictionaryFor(match.view), match, seat, onProgress), REVIEW_WORDING),
    puzzles: PUZZLES,
    daily: {
      edition: DAILY_EDITION,
      deal: () => DAILY_DEAL,
      score: (view, seat, _outcome, edition) =>
        scoreDaily(dictionaryFor(view), view, seat, edition),
    },
  });
}

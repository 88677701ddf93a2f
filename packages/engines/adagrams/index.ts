import { loadDictionary } from "#rules/adagrams/dictionary.ts";
import type { Move, View } from "#rules/adagrams/index.ts";
import type { Engine } from "../engine.ts";
import { wordReview } from "../findings.ts";
import { botMove } from "./bots.ts";
import { DAILY_DEAL, DAILY_EDITION, scoreDaily } from "./daily.ts";
import type { AdagramsHint } from "./facts.ts";
import { hintFacts } from "./hint.ts";
import { appraise, type Appraisal } from "./par.ts";
import { puzzlesOf } from "./puzzles.ts";
import { findingsOf } from "./review.ts";
import { hintText, REVIEW_WORDING } from "./wording.ts";
import { wordsIn, type FoundWord } from "./words.ts";

export type { AdagramsHint, RoundChoice } from "./facts.ts";
export type { Appraisal } from "./par.ts";
export type { FoundWord } from "./words.ts";

/** A hand is a list of capitals, as in a view. No word that it gives is a coarse one. */
export interface AdagramsEngine extends Engine<Move, View, AdagramsHint> {
  /** Every word in a hand, best first. */
  wordsIn(hand: readonly string[]): FoundWord[];
  appraise(hand: readonly string[]): Appraisal;
  parOf(hand: readonly string[]): FoundWord | null;
}

export async function load(): Promise<AdagramsEngine> {
  const dictionary = await loadDictionary();
  const appraised = (hand: readonly string[]): Appraisal => appraise(wordsIn(dictionary, hand));
  const parOf = (hand: readonly string[]): FoundWord | null => appraised(hand).par;
  return {
    wordsIn: (hand) => wordsIn(dictionary, hand),
    appraise: appraised,
    parOf,
    botMove: (level, view, _seat, random) => botMove(dictionary, level, view, random),
    hint(view) {
      const facts = hintFacts(dictionary, view);
      return { ...facts, text: hintText(facts), estimate: false };
    },
    review: (match, seat, onProgress) =>
      wordReview(findingsOf(dictionary, match, seat, onProgress), REVIEW_WORDING),
    puzzles: puzzlesOf(dictionary),
    daily: {
      edition: DAILY_EDITION,
      deal: () => DAILY_DEAL,
      score: (view, seat, _outcome, edition) => scoreDaily(dictionary, view, seat, edition),
    },
  };
}

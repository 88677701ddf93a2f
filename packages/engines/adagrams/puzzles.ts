import type { Random } from "#rules";
import { loadedDictionary, type Dictionary } from "#rules/adagrams/dictionary.ts";
import { checkWord } from "#rules/adagrams/entry.ts";
import { drawHand, languageOf, optionFor } from "#rules/adagrams/index.ts";
import type { LanguageOption, Move, View, WordLanguage } from "#rules/adagrams/index.ts";
import { RIGHT, wrong, type Grade, type Puzzle, type Puzzles } from "../puzzle.ts";
import type { PuzzleFacts } from "./facts.ts";
import { spellingsOf, wordsToDefine } from "./par-wording.ts";
import { parAmong, pointsOf } from "./par.ts";
import { PUZZLE_WORDING } from "./wording.ts";
import { isCommon, isKnown, wordsIn, type FoundWord } from "./words.ts";

/** The lengths of the word to be found. */
const LENGTHS: Readonly<Record<Grade, readonly number[]>> = {
  easy: [4, 5],
  medium: [6, 7],
  hard: [8, 9, 10],
};
/** The points by which a dealt puzzle's answer leads every other common word. */
const CLEAR = 2;

/** `null` if the hand spells no common word. */
function factsOf(dictionary: Dictionary, hand: readonly string[]): PuzzleFacts | null {
  const [par, ...others] = wordsIn(dictionary, hand).filter(isCommon);
  if (!par) return null;
  const scoring = (points: number): FoundWord[] => others.filter(({ score }) => score === points);
  const next = others.find(({ score }) => score < par.score);
  return { par, equals: scoring(par.score), runnersUp: next ? scoring(next.score) : [] };
}

function puzzleOf(
  hand: readonly string[],
  facts: PuzzleFacts,
  language: WordLanguage,
): Puzzle<Move, View> {
  const options = { rounds: 1, dictionary: true, ...optionFor(language) };
  return {
    view: {
      options,
      round: 1,
      hand,
      words: [],
      done: [false],
      past: [],
      totals: [0],
      departed: [],
    },
    seat: 0,
    seatCount: 1,
    task: PUZZLE_WORDING.task(facts),
    answer: { type: "word", word: facts.par.word },
    answerNames: spellingsOf(facts.par, ...facts.equals),
    reason: PUZZLE_WORDING.reason(facts),
    words: wordsToDefine(language, facts.par, ...facts.equals, ...facts.runnersUp.slice(0, 1)),
  };
}

function deal(dictionary: Dictionary, grade: Grade, random: Random): Puzzle<Move, View> {
  const { language } = dictionary;
  for (;;) {
    const hand = drawHand(random, language);
    const facts = factsOf(dictionary, hand);
    if (!facts || facts.equals.length > 0) continue;
    const { par, runnersUp } = facts;
    const isFair =
      LENGTHS[grade].includes(par.word.length) && (grade === "hard" || isKnown(par, "everyday"));
    if (isFair && par.score >= pointsOf(runnersUp[0]) + CLEAR)
      return puzzleOf(hand, facts, language);
  }
}

export const PUZZLES: Puzzles<Move, View> = {
  deal: (grade, random, options?: LanguageOption) =>
    deal(loadedDictionary(languageOf(options)), grade, random),
  pose({ hand, options }) {
    const language = languageOf(options);
    const facts = factsOf(loadedDictionary(language), hand);
    return facts && puzzleOf(hand, facts, language);
  },
  mark({ hand, options }, move) {
    const language = languageOf(options);
    const dictionary = loadedDictionary(language);
    const played = checkWord(move.type === "word" ? move.word : "", hand, [], dictionary, language);
    if (!played.ok) return wrong(played.refusal.detail);
    const par = pointsOf(parAmong(wordsIn(dictionary, hand)));
    return played.value.score >= par ? RIGHT : wrong(PUZZLE_WORDING.fault(played.value, par));
  },
};

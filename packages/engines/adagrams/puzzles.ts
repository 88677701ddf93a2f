import type { Random } from "#rules";
import type { Dictionary } from "#rules/adagrams/dictionary.ts";
import { checkWord } from "#rules/adagrams/entry.ts";
import { drawHand, type Move, type View } from "#rules/adagrams/index.ts";
import { RIGHT, wrong, type Grade, type Puzzle, type Puzzles } from "../puzzle.ts";
import type { PuzzleFacts } from "./facts.ts";
import { spellingsOf } from "./par-wording.ts";
import { appraise, pointsOf } from "./par.ts";
import { PUZZLE_WORDING } from "./wording.ts";
import { isCommon, isKnown, wordsIn } from "./words.ts";

/** The lengths of the word to be found. */
const LENGTHS: Readonly<Record<Grade, readonly number[]>> = {
  easy: [4, 5],
  medium: [6, 7],
  hard: [8, 9, 10],
};
/** The points by which a dealt puzzle's answer leads every other common word. */
const CLEAR = 2;

function puzzleOf(hand: readonly string[], facts: PuzzleFacts): Puzzle<Move, View> {
  const options = { rounds: 1, dictionary: true };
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
    reason: PUZZLE_WORDING.reason(facts),
    words: spellingsOf(facts.par, facts.runnerUp),
  };
}

function deal(dictionary: Dictionary, grade: Grade, random: Random): Puzzle<Move, View> {
  for (;;) {
    const hand = drawHand(random);
    const [par, runnerUp = null] = wordsIn(dictionary, hand).filter(isCommon);
    const isFair =
      par &&
      LENGTHS[grade].includes(par.word.length) &&
      (grade === "hard" || isKnown(par, "everyday"));
    if (isFair && par.score >= pointsOf(runnerUp) + CLEAR) return puzzleOf(hand, { par, runnerUp });
  }
}

export function puzzlesOf(dictionary: Dictionary): Puzzles<Move, View> {
  return {
    deal: (grade, random) => deal(dictionary, grade, random),
    pose({ hand }) {
      const common = wordsIn(dictionary, hand).filter(isCommon);
      const [par] = common;
      if (!par) return null;
      return puzzleOf(hand, {
        par,
        runnerUp: common.find(({ score }) => score < par.score) ?? null,
      });
    },
    mark({ hand }, move) {
      const played = checkWord(move.type === "word" ? move.word : "", hand, [], dictionary);
      if (!played.ok) return wrong(played.refusal.detail);
      const par = pointsOf(appraise(wordsIn(dictionary, hand)).par);
      return played.value.score >= par ? RIGHT : wrong(PUZZLE_WORDING.fault(played.value, par));
    },
  };
}

import { itemAt, type Random } from "#rules";
import { judgeGuess, randomCode } from "#rules/mastermind/index.ts";
import type { Guess, Move, Options, View } from "#rules/mastermind/index.ts";
import { RIGHT, wrong, type Grade, type Puzzle, type Puzzles } from "../puzzle.ts";
import { contradicted } from "./analysis.ts";
import { codeSpace, textOf, type Variant } from "./codes.ts";
import { advance, positionAfter } from "./position.ts";
import { PUZZLE_WORDING } from "./wording.ts";

const VARIANTS: Readonly<Record<Grade, Variant>> = {
  easy: { clues: "letters", length: 4, colours: 6 },
  medium: { clues: "counts", length: 3, colours: 5 },
  hard: { clues: "counts", length: 4, colours: 6 },
};
const CLUES = { fewest: 2, most: 5 };
const MOST_ANSWERS = 4;

function pose(variant: Variant, guesses: readonly Guess[]): Puzzle<Move, View> | null {
  const { clues, length, colours } = variant;
  // A board puts its pegs away at the last guess, and a wrong answer here is tried again.
  const options: Options = { clues, length, colours, maxGuesses: guesses.length + 2, rounds: 1 };
  let position = positionAfter(options, []);
  const counts = [position.codes.length];
  for (const guess of guesses) {
    position = advance(position, guess);
    counts.push(position.codes.length);
  }
  if (position.codes.length > MOST_ANSWERS) return null;

  const facts = { counts, answers: position.codes.map((code) => textOf(options, code)) };
  return {
    view: {
      options,
      guesses,
      round: 1,
      setter: null,
      breaker: 0,
      awaitingCode: false,
      secret: null,
      past: [],
      totals: [guesses.length],
      departed: [],
    },
    seat: 0,
    seatCount: 1,
    task: PUZZLE_WORDING.task(facts),
    answer: { type: "guess", code: itemAt(facts.answers, 0) },
    answerNames: facts.answers,
    reason: PUZZLE_WORDING.reason(facts),
  };
}

/** Guesses at random, keeping each guess that tells something, until one code is left. */
function deal(grade: Grade, random: Random): Puzzle<Move, View> {
  const options = { ...VARIANTS[grade], maxGuesses: CLUES.most, rounds: 1 };
  for (;;) {
    const secret = randomCode(options, random);
    let position = positionAfter(options, []);
    while (position.codes.length > 1 && position.guessesLeft > 0) {
      const code = randomCode(options, random);
      const next = advance(position, judgeGuess(secret, code, options.clues));
      if (code !== secret && next.codes.length < position.codes.length) position = next;
    }
    const isClear = position.codes.length === 1 && position.guesses.length >= CLUES.fewest;
    const puzzle = isClear && pose(options, position.guesses);
    if (puzzle) return puzzle;
  }
}

export const PUZZLES: Puzzles<Move, View> = {
  deal,
  pose: ({ options, guesses }) => pose(options, guesses),
  mark({ options, guesses }, { code }) {
    const broken = contradicted(codeSpace(options), guesses, code);
    return broken.length === 0 ? RIGHT : wrong(PUZZLE_WORDING.fault(broken));
  },
};

import { draw, itemAt, pick, type BotLevel, type Random } from "#rules";
import { lettersFor, randomCode } from "#rules/mastermind/index.ts";
import type { Guess, Move, Options, View } from "#rules/mastermind/index.ts";
import { happens } from "../chance.ts";
import { bookGuess } from "./book.ts";
import { codeOf, codesFitting, codeSpace, textOf, type Code } from "./codes.ts";
import { greedyGuess } from "./greedy.ts";
import { positionAfter, type Position } from "./position.ts";

type FallibleLevel = Exclude<BotLevel, "perfect">;

interface Habits {
  /** The chance, in per cent, of overlooking the latest clue when choosing a guess. */
  readonly overlooksLatest: number;
  /** The same for each older clue. */
  readonly overlooksOlder: number;
  /** The chance, in per cent, of setting a code with no letter twice, as beginners do. */
  readonly avoidsRepeats: number;
}

const HABITS: Readonly<Record<FallibleLevel, Habits>> = {
  beginner: { overlooksLatest: 50, overlooksOlder: 95, avoidsRepeats: 100 },
  easy: { overlooksLatest: 20, overlooksOlder: 55, avoidsRepeats: 80 },
  medium: { overlooksLatest: 0, overlooksOlder: 35, avoidsRepeats: 40 },
  hard: { overlooksLatest: 0, overlooksOlder: 0, avoidsRepeats: 0 },
};

export function botMove(level: BotLevel, view: View, random: Random): Move {
  const { options, guesses } = view;
  if (view.awaitingCode) return { type: "set-code", code: chooseSecret(level, options, random) };
  const guess =
    level === "perfect"
      ? perfectGuess(positionAfter(options, guesses))
      : fallibleGuess(HABITS[level], options, guesses, random);
  return { type: "guess", code: textOf(options, guess) };
}

/** A last guess is no use unless it might be right. */
function perfectGuess(position: Position): Code {
  const { space, codes, guessesLeft } = position;
  const guess = bookGuess(position) ?? greedyGuess(space, codes);
  return guessesLeft > 1 || codes.includes(guess) ? guess : itemAt(codes, 0);
}

/** Any new code that fits the clues that it has in mind. */
function fallibleGuess(
  { overlooksLatest, overlooksOlder }: Habits,
  options: Options,
  guesses: readonly Guess[],
  random: Random,
): Code {
  const inMind = guesses.filter(
    (guess) => !happens(guess === guesses.at(-1) ? overlooksLatest : overlooksOlder, random),
  );
  const tried = new Set(guesses.map(({ code }) => codeOf(options, code)));
  const fitting = codesFitting(codeSpace(options), inMind).filter((code) => !tried.has(code));
  return pick(fitting, random);
}

/** A code drawn evenly from them all is the one that no breaker can anticipate. */
function chooseSecret(level: BotLevel, options: Options, random: Random): string {
  const avoidsRepeats = level !== "perfect" && happens(HABITS[level].avoidsRepeats, random);
  return avoidsRepeats && options.length <= options.colours
    ? draw(Array.from(lettersFor(options)), options.length, random).join("")
    : randomCode(options, random);
}

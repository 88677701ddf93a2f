// What this engine finds for a hint, a review or a puzzle, and `wording.ts` puts into words.
import type { Guess, Options } from "#rules/mastermind/index.ts";
import type { Hint } from "../engine.ts";
import type { Choice } from "../findings.ts";

/** The codes are always exact: `estimate` speaks of the suggested guess. */
export interface MastermindHint extends Hint {
  /** How many codes are still possible. */
  readonly count: number;
  /** The first 120 of them, in alphabetical order. */
  readonly codes: readonly string[];
  /** `null` for the seat that is setting the code. */
  readonly guess: string | null;
  /** Whether the guess can't be the secret, and is made only to sort the rest. */
  readonly isProbe: boolean;
  /** For clues from outside a match, which no code fits: the guesses that disagree, from 1. */
  readonly conflict: readonly number[];
}

export type Oversight = "repeat" | "contradiction" | "narrow-opening";

/** A guess, and how far it narrowed the codes. */
export interface Narrowing {
  readonly round: number;
  /** Within the round, from 1. */
  readonly number: number;
  readonly guess: Guess;
  readonly before: number;
  readonly after: number;
  readonly isSolution: boolean;
}

export interface ChoiceFacts extends Narrowing {
  readonly best: string;
  /** The codes left, if they are few. */
  readonly left: readonly string[];
  /** The numbers of the earlier guesses whose clues had ruled this one out. */
  readonly contradicts: readonly number[];
  /** The first of those guesses. */
  readonly ignored: Guess | null;
}

export interface MastermindChoice extends Choice<ChoiceFacts> {
  readonly oversight: Oversight | null;
}

export interface GameFacts {
  readonly options: Options;
  /** A seat that only set a code had nothing to get wrong, so it sees how the code held up. */
  readonly isSetter: boolean;
  readonly course: readonly Narrowing[];
  readonly givenAway: number;
  /** The guesses that perfect play averages for one code, where that is known. */
  readonly par: number | null;
}

export interface PuzzleFacts {
  /** How many codes fit before any clue, and after each. */
  readonly counts: readonly number[];
  readonly answers: readonly string[];
}

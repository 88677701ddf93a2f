import { itemAt, type Seat } from "#rules";
import type { Guess, Move, View } from "#rules/mastermind/index.ts";
import type { FinishedMatch, PlayedMove } from "../engine.ts";
import { codeOf, codesFitting, type CodeSpace } from "./codes.ts";
import { advance, positionAfter, type Position } from "./position.ts";

/** A guess, with what its seat knew on either side of it. */
export interface Step {
  readonly index: number;
  readonly round: number;
  /** Within the round, from 1. */
  readonly number: number;
  readonly guess: Guess;
  readonly before: Position;
  readonly after: Position;
}

/** One at a time, so that only the latest lists of codes are held. */
export function* stepsOf({ moves }: FinishedMatch<Move, View>, seat: Seat): Generator<Step> {
  let last: Step | undefined;
  for (const played of moves.filter((it) => it.seat === seat && it.move.type === "guess")) {
    const { options, round, guesses } = played.before;
    const before = last?.round === round ? last.after : positionAfter(options, guesses);
    const guess = guessIn(played);
    const number = guesses.length + 1;
    last = {
      index: played.index,
      round,
      number,
      guess,
      before,
      after: advance(before, guess),
    };
    yield last;
  }
}

/** A guess that ends its round has moved into the past. */
function guessIn({ before, after }: PlayedMove<Move, View>): Guess {
  return itemAt((after.past[before.round - 1] ?? after).guesses, before.guesses.length);
}

/** The numbers of the guesses whose clues rule this code out. */
export function contradicted(space: CodeSpace, guesses: readonly Guess[], code: string): number[] {
  const tried = [codeOf(space, code)];
  return guesses.flatMap((earlier, at) =>
    codesFitting(space, [earlier], tried).length === 0 ? [at + 1] : [],
  );
}

/** For clues that no code fits: the numbers of some that can't all be true, with none to spare. */
export function conflictIn(space: CodeSpace, guesses: readonly Guess[]): number[] {
  const needed = guesses.reduceRight((kept, guess) => {
    const others = kept.filter((it) => it !== guess);
    return codesFitting(space, others).length === 0 ? others : kept;
  }, guesses);
  return needed.map((guess) => guesses.indexOf(guess) + 1);
}

import { guessesFor } from "#engines/mastermind/effort.ts";
import { roundVerdict } from "#messages/mastermind.ts";
import type { Guess, Mark } from "#rules/mastermind/code.ts";
import type { View } from "#rules/mastermind/game.ts";
import { breakerOf, isSolved, type Round } from "#rules/mastermind/round.ts";
import * as game from "#text/mastermind";
import * as t from "#text/mastermind-board";
import { meritAmong } from "../common/merit.ts";
import { nameOf, sentences, speaker } from "../common/seats.ts";
import type { Frame, Merit, Position } from "../game-ui.ts";

/** From one clue turning over to the next. */
export const FLIP_MS = 140;
/** Time to read a line once its clues are up. */
const READ_MS = 600;

/** Spaced, so that a screen reader doesn't try it as a word. */
export function spell(code: string): string {
  return Array.from(code).join(" ");
}

export function describeGuess({ code, exact, misplaced, marks }: Guess): string {
  if (!marks) return t.countedGuess({ code: spell(code), exact, misplaced });
  const letters = marks.map((mark, place) => t.markedLetter({ letter: code.charAt(place), mark }));
  return `${letters.join(", ")}.`;
}

/** What is drawn beside a guess: each letter in its mark, or the two counts. */
export function cluesTo(guess: Guess): { mark: Mark; text: string | number }[] {
  const counted = (["exact", "misplaced"] as const).map((mark) => ({ mark, text: guess[mark] }));
  return guess.marks?.map((mark, place) => ({ mark, text: guess.code.charAt(place) })) ?? counted;
}

/** Letters that one guess's letter clues rule out everywhere. */
export function absentLetters(guesses: readonly Guess[]): string[] {
  return guesses.flatMap(({ code, marks }) =>
    Array.from(code).filter((letter) =>
      marks?.every((mark, place) => code[place] !== letter || mark === "absent"),
    ),
  );
}

/** How a round ended. `number` counts from 1. */
export function verdict(round: Round, number: number, names: readonly string[]): string {
  const breaker = nameOf({ names }, breakerOf(number - 1, names.length));
  return roundVerdict(round, names.length > 1 ? breaker : undefined);
}

export function narrate(before: View, after: Position<View>): string {
  const { view, names } = after;
  const closed = view.past[before.round - 1];
  const hasClosed = closed && before.past.length < before.round;
  const { guesses } = closed ?? view;
  const latest = guesses.length > before.guesses.length ? guesses.at(-1) : undefined;
  if (hasClosed && isSolved(closed)) return verdict(closed, before.round, names);
  return sentences(
    before.awaitingCode &&
      !view.awaitingCode &&
      view.departed.length === 0 &&
      game.codeSet({ name: nameOf(after, before.setter ?? 0) }),
    latest && `${speaker(after, before.breaker)}${describeGuess(latest)}`,
    hasClosed && verdict(closed, before.round, names),
  );
}

function roundText(round: Round, breaker: string, { maxGuesses }: View["options"]): string {
  const values = { name: breaker, code: round.secret, count: round.guesses.length };
  if (isSolved(round)) return t.roundCracked(values);
  return values.count < maxGuesses ? t.roundCutShort(values) : t.roundFailed(values);
}

/** Against what perfect play needs for codes of this size. */
export function meritOf({ view: { options, totals } }: Position<View>): Merit {
  const par = options.rounds * guessesFor(options.colours ** options.length, options);
  return meritAmong(par / (totals[0] ?? Infinity), [0.45, 0.62, 0.9, 1.3]);
}

export function resultText({ view, names }: Position<View>): string {
  const { past, options, totals } = view;
  const last = past.at(-1);
  if (!last) return "";
  if (names.length > 1 && past.length > 1) {
    return past
      .map((round, at) => roundText(round, nameOf({ names }, breakerOf(at, 2)), options))
      .join(" ");
  }
  if (names.length > 1 || options.rounds === 1 || !isSolved(last)) {
    return verdict(last, past.length, names);
  }
  const solved = past.filter(isSolved).length;
  return t.codesCracked({ solved, rounds: options.rounds, count: totals[0] ?? 0 });
}

/** A bot's guesses one at a time, and time for the last clues to turn before a result. */
export function between(before: View, after: View): Frame<View>[] {
  const { guesses } = after.past[before.round - 1] ?? after;
  const holdMs = before.options.length * FLIP_MS + READ_MS;
  const frames = guesses
    .map((_, count) => ({ ...before, awaitingCode: false, guesses: guesses.slice(0, count) }))
    .slice(before.guesses.length + (before.awaitingCode ? 0 : 1))
    .map((view) => ({ view, toMove: [before.breaker], holdMs }));
  const endsOnGuess = after.past.length === after.round && guesses.length > before.guesses.length;
  return endsOnGuess ? [...frames, { view: after, toMove: [], holdMs }] : frames;
}

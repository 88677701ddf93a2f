import { describe, expect, test } from "vitest";
import { Mastermind, unwrap } from "#rules";
import { absentLetters, between, describeGuess, narrate, resultText } from "./clues.ts";

const { judgeGuess, mastermind } = Mastermind;
const OPTIONS = { clues: "letters", length: 4, colours: 6, maxGuesses: 3, rounds: 1 } as const;

/** A solo game's code is always AAAA here. With two seats, a round's first code is set. */
function after(seats: number, rounds: number, ...codes: string[]) {
  const random = () => 0;
  let state = unwrap(mastermind.start({ ...OPTIONS, rounds }, seats, random));
  for (const code of codes) {
    const type = state.secret === null ? "set-code" : "guess";
    state = unwrap(mastermind.play(state, 0, { type, code }, random));
  }
  const names = ["Ann", "Bo"].slice(0, seats);
  return { view: mastermind.view(state, null), seat: null, names, toMove: [], outcome: null };
}

test("clues are spoken letter by letter, and counts say nothing of which", () => {
  expect(describeGuess(judgeGuess("ABCD", "AABB", "letters"))).toBe(
    "A right place, A absent, B wrong place, B absent.",
  );
  expect(describeGuess(judgeGuess("ABCD", "AABB", "counts"))).toBe(
    "A A B B: 1 right place, 1 wrong place.",
  );
});

test("a letter is ruled out only if every copy of it was absent", () => {
  expect(absentLetters([judgeGuess("ABCD", "AAEF", "letters")])).toEqual(["E", "F"]);
  expect(absentLetters([judgeGuess("ABCD", "AAEF", "counts")])).toEqual([]);
});

describe("between two views", () => {
  const counts = (before, later) =>
    between(before.view, later.view).map(({ view }) => view.guesses.length);

  test("one guess needs no step", () => {
    expect(counts(after(1, 1), after(1, 1, "ABCD"))).toEqual([]);
  });

  test("the last guess is held before the result", () => {
    expect(counts(after(1, 1), after(1, 1, "AAAA"))).toEqual([1]);
  });

  test("a bot's guesses come one at a time, also when a new round follows", () => {
    const codes = ["FEDC", "AABB", "CCDD", "FEDC"];
    expect(counts(after(2, 1), after(2, 1, ...codes))).toEqual([0, 1, 2, 3]);
    expect(counts(after(2, 2), after(2, 2, ...codes, "ABAB"))).toEqual([0, 1, 2]);
  });
});

test("a round is told from the code's setting to its end, and the end once", () => {
  const codes = ["FEDC", "FFFF", "FEDC"];
  const told = codes.map((_, count) =>
    narrate(after(2, 2, ...codes.slice(0, count)).view, after(2, 2, ...codes.slice(0, count + 1))),
  );
  expect(told).toEqual([
    "Ann has set a code.",
    "Bo: F right place, F absent, F absent, F absent.",
    "Bo broke the code in 2 guesses.",
  ]);
  expect(narrate(after(1, 1, "AAAA").view, after(1, 1, "AAAA"))).toBe("");
});

test("the summary gives the number of guesses, or the code", () => {
  expect(resultText(after(1, 1, "AAAA"))).toBe("Cracked in 1 guess.");
  expect(resultText(after(1, 1, "BBBB", "CCCC", "DDDD"))).toBe("The code was AAAA.");
  expect(resultText(after(1, 2, "BBBB", "CCCC", "DDDD", "AAAA"))).toBe(
    "1 of 2 codes cracked, for a total of 5 guesses.",
  );
});

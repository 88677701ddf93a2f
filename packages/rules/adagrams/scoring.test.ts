import { expect, test } from "vitest";
import { hasDefaultOptions, parseOptions, RESIGN, unwrap } from "#rules";
import { afterMoves, newMatch } from "#test/support/matches.ts";

const DONE = { type: "done" };
const word = (text: string) => ({ type: "word", word: text });

/** The hand holds ANYHOW. */
const played = (scoring: string, last: object = DONE) =>
  afterMoves(
    newMatch("adagrams", 3, { rounds: 1, scoring }, 3),
    [0, word("NO")],
    [0, word("WHY")],
    [1, word("ANYHOW")],
    [2, word("WIN")],
    [0, DONE],
    [1, DONE],
    [2, last],
  ).result;

test("everyone scores their own best word, or only the round's best word does", () => {
  expect(played("everyone")).toMatchObject({ scores: [12, 15, 6], winners: [1] });
  expect(played("best")).toMatchObject({ scores: [0, 15, 0], winners: [1] });
});

test("a player who leaves scores nothing for that round", () => {
  expect(played("everyone", RESIGN)?.scores).toEqual([12, 15, 0]);
});

test("the default scoring is the only standard one, whether or not it was stored", () => {
  const parsed = (scoring?: string) => unwrap(parseOptions("adagrams", { scoring }));
  for (const options of [parsed(), parsed("best")]) {
    expect(options).toEqual({ rounds: 3, dictionary: true, scoring: "best" });
  }
  expect(hasDefaultOptions("adagrams", { rounds: 3, dictionary: true })).toBe(true);
  expect(hasDefaultOptions("adagrams", parsed("everyone"))).toBe(false);
  expect(parseOptions("adagrams", { scoring: "all" })).toMatchObject({
    refusal: { detail: expect.stringContaining('Scoring is "best" or "everyone".') },
  });
});

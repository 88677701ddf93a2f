import { describe, expect, test } from "vitest";
import { range } from "#rules";
import { CATEGORIES, makeSheet, type Boxes } from "#rules/yahtzee/index.ts";
import { plainSolver } from "#test/support/yahtzee-brute-force.ts";
import { optimalPointsToCome, VALUE_STEPS } from "./optimal.ts";
import { rankOptions } from "./options.ts";
import { EMPTY_STATE, reachableStates } from "./state.ts";
import { packTables, unpackTables } from "./table.ts";

const pointsToCome = optimalPointsToCome();

test("optimal play averages 254.5877 over 536,448 states", () => {
  const { lower, upper } = reachableStates();
  expect(lower.length * upper.length).toBe(536_448);
  expect(pointsToCome(EMPTY_STATE).toFixed(4)).toBe("254.5877");
});

test("a table is packed without loss, and refused if cut short", () => {
  const bytes = packTables({ points: pointsToCome }, VALUE_STEPS);
  const unpacked = unpackTables(bytes, VALUE_STEPS).points;
  const { lower, upper } = reachableStates();
  expect(
    lower.every((row) => upper.every((it) => unpacked(row + it) === pointsToCome(row + it))),
  ).toBe(true);
  expect(() => unpackTables(bytes.subarray(1000), VALUE_STEPS)).toThrow("damaged");
});

describe("every keep and box agrees with plain expectimax", () => {
  const zeros = Object.fromEntries(CATEGORIES.map((category) => [category, 0])) as Boxes;
  const nearBonus = { threes: 9, fives: 20, sixes: 24 };
  test.each<[string, Partial<Boxes>]>([
    ["a bonus within reach", { ...nearBonus, fours: null, "full-house": null }],
    ["a joker that pays", { yahtzee: 50, twos: null, "large-straight": null }],
    ["a joker that doesn't", { "small-straight": null, "full-house": null }],
    ["a joker forced to score nothing", { ...nearBonus, yahtzee: 50, fours: null }],
    ["the Yahtzee box still open", { yahtzee: null, ones: null }],
    ["chance alone", { chance: null }],
  ])("with %s", (_, boxes) => {
    const sheet = makeSheet({ ...zeros, ...boxes }, 0);
    const plain = plainSolver(([own]) => own.total);
    for (const dice of ["22222", "66666", "43214", "45446"].map((it) => Array.from(it, Number))) {
      for (const rollsLeft of range(3)) {
        for (const { move, expected } of rankOptions(pointsToCome, { sheet, dice, rollsLeft })) {
          const truth = plain([sheet], dice, rollsLeft, move);
          expect(expected).toBeCloseTo(truth, 4);
        }
      }
    }
  });
});

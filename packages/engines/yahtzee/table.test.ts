import { describe, expect, test } from "vitest";
import { range, unwrap } from "#rules";
import { CATEGORIES, choicesFor, fillBox, makeSheet, openBoxes } from "#rules/yahtzee/index.ts";
import type { Boxes, Category, Dice, Sheet } from "#rules/yahtzee/index.ts";
import { optimalPointsToCome } from "./optimal.ts";
import { facesKept, rankOptions } from "./options.ts";
import { EMPTY_STATE, reachableStates } from "./state.ts";
import { packTable, unpackTable } from "./table.ts";

const pointsToCome = optimalPointsToCome();

test("optimal play averages 254.5877 over 536,448 states", () => {
  const { lower, upper } = reachableStates();
  expect(lower.length * upper.length).toBe(536_448);
  expect(pointsToCome(EMPTY_STATE).toFixed(4)).toBe("254.5877");
});

test("a table is packed without loss, and refused if cut short", () => {
  const bytes = packTable(pointsToCome);
  const unpacked = unpackTable(bytes);
  const { lower, upper } = reachableStates();
  expect(
    lower.every((row) => upper.every((it) => unpacked(row + it) === pointsToCome(row + it))),
  ).toBe(true);
  expect(() => unpackTable(bytes.subarray(1000))).toThrow("damaged");
});

/** Expectimax straight from the rules, sharing nothing with the engine. */
function plainSolver() {
  const known = new Map<string, number>();
  const remember = (key: string, work: () => number) =>
    known.get(key) ?? known.set(key, work()).get(key)!;
  const nameOf = (sheet: Sheet) => `${Object.values(sheet.boxes)} ${sheet.total}`;

  const afterScoring = (sheet: Sheet, dice: Dice, category: Category): number => {
    const next = unwrap(fillBox(sheet, category, dice));
    return openBoxes(next.boxes).length === 0 ? next.total : afterKeeping(next, [], 2);
  };
  const afterKeeping = (sheet: Sheet, kept: Dice, rollsLeft: number): number =>
    remember(`${nameOf(sheet)} ${kept} ${rollsLeft}`, () => {
      if (kept.length < 5) {
        const next = range(6).map((it) => afterKeeping(sheet, [...kept, it + 1].sort(), rollsLeft));
        return next.reduce((a, b) => a + b) / 6;
      }
      if (rollsLeft === 0) {
        const boxes = Object.keys(choicesFor(sheet.boxes, kept)) as Category[];
        return Math.max(...boxes.map((category) => afterScoring(sheet, kept, category)));
      }
      const keeps = range(32).map((bits) => kept.filter((_, at) => bits & (1 << at)));
      return Math.max(...keeps.map((keep) => afterKeeping(sheet, keep, rollsLeft - 1)));
    });
  return { afterScoring, afterKeeping };
}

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
    const plain = plainSolver();
    for (const dice of ["22222", "66666", "43214", "45446"].map((it) => Array.from(it, Number))) {
      for (const rollsLeft of range(3)) {
        for (const { move, expected } of rankOptions(pointsToCome, { sheet, dice, rollsLeft })) {
          const truth =
            move.type === "score"
              ? plain.afterScoring(sheet, dice, move.category)
              : plain.afterKeeping(sheet, facesKept(dice, move.keep), rollsLeft - 1);
          expect(expected).toBeCloseTo(truth, 4);
        }
      }
    }
  });
});

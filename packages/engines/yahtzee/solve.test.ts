import { expect, test } from "vitest";
import { unwrap } from "#rules";
import { CATEGORIES, emptySheet, makeSheet } from "#rules/yahtzee/index.ts";
import { refusalOf } from "#test/support/matches.ts";
import { loadSolve } from "./index.ts";

const solve = await loadSolve();
const full = Object.fromEntries(CATEGORIES.map((it) => [it, it === "chance" ? 5 : 0]));

test.each([
  ["44666", { keep: [6, 6, 6], expected: 265.1134 }],
  ["11234", { keep: [1, 2, 3, 4], expected: 251.1314 }],
  ["11346", { keep: [4], expected: 249.8793 }],
  ["6 4, 3 1 1", { keep: [4], expected: 249.8793 }],
])("the first throw %s has its published answer", (dice, answer) => {
  expect(unwrap(solve({ dice, rollsLeft: 2 }))).toEqual(answer);
});

test("dice that can't be bettered are scored at once", () => {
  expect(unwrap(solve({ dice: "23456", rollsLeft: 2 }))).toMatchObject({
    category: "large-straight",
  });
});

test("a sheet is a view's, or its boxes alone, and its points count", () => {
  const boxes = { ...emptySheet().boxes, ...full, yahtzee: 50, fours: null };
  const question = { dice: "44444", rollsLeft: 0 };
  const answer = (sheet: unknown) => unwrap(solve({ ...question, sheet }));
  expect(answer(boxes)).toEqual({ category: "fours", expected: 175 });
  expect(answer(makeSheet(boxes, 200))).toEqual({ category: "fours", expected: 375 });
  expect(answer({})).toEqual(unwrap(solve(question)));
});

test.each([
  [{ dice: "1134" }, 'five digits from 1 to 6, not "1134"'],
  [{ dice: "113467" }, "five digits"],
  [{ dice: "11347" }, "five digits"],
  [{ rollsLeft: 3 }, "0, 1 or 2"],
  [{ rollsLeft: 0.5 }, "0, 1 or 2"],
  [{ rollsLeft: NaN }, "0, 1 or 2"],
  [{ sheet: [] }, "JSON object of boxes"],
  [{ sheet: null }, "JSON object of boxes"],
  [{ sheet: { boxes: 3 } }, "JSON object of boxes"],
  [{ sheet: { aces: 3 } }, 'no box "aces"'],
  [{ sheet: { twos: 3 } }, "Twos can't hold 3."],
  [{ sheet: { chance: 0 } }, "Chance can't hold 0."],
  [{ sheet: { ones: "n/a" } }, 'Ones can\'t hold "n/a".'],
  [{ sheet: { ones: [3] } }, "Ones can't hold anything but a number or null."],
  [{ sheet: { boxes: { yahtzee: 0, ones: 5 }, yahtzeeBonus: 100 } }, "yahtzeeBonus"],
  [{ sheet: { boxes: { yahtzee: 50, ones: 5 }, yahtzeeBonus: 50 } }, "yahtzeeBonus"],
  [{ sheet: full }, "Every box"],
])("%j is refused", (question, reason) => {
  expect(refusalOf(solve({ dice: "11346", rollsLeft: 2, ...question })).detail).toContain(reason);
});

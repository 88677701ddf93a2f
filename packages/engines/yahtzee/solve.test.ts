import { expect, test } from "vitest";
import { unwrap } from "#rules";
import { CATEGORIES, emptySheet, makeSheet } from "#rules/yahtzee/index.ts";
import { refusalOf } from "#test/support/matches.ts";
import { solve } from "./solve.ts";

const full = Object.fromEntries(CATEGORIES.map((it) => [it, it === "chance" ? 5 : 0]));

test.each([
  ["44666", { keep: [6, 6, 6], expected: 265.1134 }],
  ["11234", { keep: [1, 2, 3, 4], expected: 251.1314 }],
  ["11346", { keep: [4], expected: 249.8793 }],
  ["6 4, 3 1 1", { keep: [4], expected: 249.8793 }],
])("the first throw %s has its published answer", async (dice, answer) => {
  expect(unwrap(await solve({ dice, rollsLeft: 2 }))).toEqual(answer);
});

test("dice that can't be bettered are scored at once", async () => {
  expect(unwrap(await solve({ dice: "23456", rollsLeft: 2 }))).toMatchObject({
    category: "large-straight",
  });
});

test("a sheet is a view's, or its boxes alone, and its points count", async () => {
  const boxes = { ...emptySheet().boxes, ...full, yahtzee: 50, fours: null };
  const question = { dice: "44444", rollsLeft: 0 };
  const answer = async (sheet: unknown) => unwrap(await solve({ ...question, sheet }));
  expect(await answer(boxes)).toEqual({ category: "fours", expected: 175 });
  expect(await answer(makeSheet(boxes, 200))).toEqual({ category: "fours", expected: 375 });
  expect(await answer({})).toEqual(unwrap(await solve(question)));
});

test.each([
  [{ dice: "1134" }, 'five digits from 1 to 6, not "1134"'],
  [{ dice: "113467" }, "five digits"],
  [{ dice: "11347" }, "five digits"],
  [{ rollsLeft: 3 }, "0, 1 or 2"],
  [{ rollsLeft: 0.5 }, "0, 1 or 2"],
  [{ rollsLeft: NaN }, "0, 1 or 2"],
  [{ toBeat: 1576 }, "from 0 to 1575"],
  [{ toBeat: 2.5 }, "whole number"],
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
])("%j is refused", async (question, reason) => {
  expect(refusalOf(await solve({ dice: "11346", rollsLeft: 2, ...question })).detail).toContain(
    reason,
  );
});

test("with a score to beat, the choice is the likeliest to pass it", async () => {
  const question = { dice: "33356", rollsLeft: 1, sheet: { ...full, "three-of-a-kind": null } };
  expect(unwrap(await solve(question))).toEqual({ category: "three-of-a-kind", expected: 25 });
  expect(unwrap(await solve({ ...question, toBeat: 30 }))).toMatchObject({
    keep: [5, 6],
    chance: 0.0787,
    estimate: false,
  });
  expect(unwrap(await solve({ dice: "11346", rollsLeft: 2, toBeat: 250 })).estimate).toBe(true);
});

import { expect, test } from "vitest";
import { LOWER_CATEGORIES, scoreDice } from "#rules/yahtzee/categories.ts";
import { ANY, PATTERNS } from "./patterns.ts";

test.each(LOWER_CATEGORIES)("the pattern of %s scores there, and is like no other", (box) => {
  const dice = PATTERNS[box]!.map((face) => (face === ANY ? 6 : face));
  expect(scoreDice(dice, box)).toBeGreaterThan(0);
  expect(LOWER_CATEGORIES.filter((it) => `${PATTERNS[it]}` === `${PATTERNS[box]}`)).toEqual([box]);
});

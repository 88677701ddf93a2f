// The committed tables are what their scripts make today.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STRATEGIES } from "#engines/mastermind/book.ts";
import { allCodes, codeSpace } from "#engines/mastermind/codes.ts";
import { prepareSearch } from "#engines/mastermind/search.ts";
import { STANDARD_SHAPE } from "#engines/mastermind/standard.ts";
import { VALUE_STEPS } from "#engines/yahtzee/optimal.ts";
import { STATE_VALUES } from "#engines/yahtzee/state-values.generated.ts";
import { packTables } from "#engines/yahtzee/table.ts";
import { findStrategy } from "../../scripts/mastermind/find-strategy.ts";
import { VALUES_FILE } from "../../scripts/yahtzee/embed-tables.ts";
import { solveStates } from "../../scripts/yahtzee/solve-states.ts";

test("Yahtzee's table, which is under 1.5 MB even if it is served uncompressed", () => {
  const values = solveStates();
  expect(values.points(0)).toBeCloseTo(254.5877, 4);
  expect(readFileSync(VALUES_FILE).equals(packTables(values, VALUE_STEPS))).toBe(true);
  expect(STATE_VALUES.length).toBeLessThan(1_500_000);
});

test.each(["letters", "counts"] as const)("Mastermind's strategy for %s", (clues) => {
  expect(findStrategy(clues)).toEqual(STRATEGIES[clues]);
});

test("no strategy finds every Mastermind code in four guesses with count clues", () => {
  const space = codeSpace({ ...STANDARD_SHAPE, clues: "counts" });
  expect(prepareSearch(space)().best(allCodes(space), 4, { work: Infinity })).toBeUndefined();
});

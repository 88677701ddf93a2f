import { expect, test } from "vitest";
import { percent, percentsApart, signed } from "./figures.ts";

test("zero has no sign", () => {
  expect([3.2, -0.75, -0.1].map((value) => signed(value))).toEqual(["+3", "−1", "0"]);
});

test.each([
  [0.079, {}, "8%"],
  [0.079, { decimals: 1 }, "7.9%"],
  [0.004, {}, "under 1%"],
  [0.9999, { decimals: 1 }, "over 99.9%"],
  [0, {}, "0%"],
  [1, {}, "100%"],
  [1, { estimate: true }, "over 99%"],
])("a chance of %d with %j is %s", (chance, options, text) => {
  expect(percent(chance, options)).toBe(text);
});

test("two chances are shown finely enough to differ", () => {
  expect(percentsApart(0.381, 0.42)).toEqual(["38%", "42%"]);
  expect(percentsApart(0.416, 0.421)).toEqual(["41.6%", "42.1%"]);
  expect(percentsApart(0, 1 / 1296)).toEqual(["0%", "0.08%"]);
});

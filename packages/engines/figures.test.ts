import { expect, test } from "vitest";
import { signed } from "./figures.ts";

test("zero has no sign", () => {
  expect([3.2, -0.75, -0.1].map((value) => signed(value))).toEqual(["+3", "−1", "0"]);
});

import { expect, test } from "vitest";
import { ordinal, playersText } from "./numbers.ts";

test("ranks take the right ending", () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 112, 1002].map(ordinal).join(" ")).toBe(
    "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,002nd",
  );
});

test("players are counted in groups of three digits", () => {
  expect([1, 1_000_000].map(playersText)).toEqual(["1 player", "1,000,000 players"]);
});

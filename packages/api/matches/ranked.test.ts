import { expect, test } from "vitest";
import { unrankedReason } from "./ranked.ts";

test.each([
  ["best", null],
  ["everyone", "options"],
])("solo Adagrams with the scoring %s spelt out is unranked because of %s", (scoring, reason) => {
  const options = { rounds: 3, dictionary: true, scoring };
  expect(unrankedReason({ game: "adagrams", options, seats: [{ kind: "me" }] })).toBe(reason);
});

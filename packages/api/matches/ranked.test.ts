import { expect, test } from "vitest";
import { unrankedReason } from "./ranked.ts";

test.each([
  ["best", null],
  ["everyone", "options"],
])("solo Adagrams with the scoring %s spelt out is unranked because of %s", (scoring, reason) => {
  const options = { rounds: 3, dictionary: true, scoring };
  expect(unrankedReason({ game: "adagrams", options, seats: [{ kind: "me" }] })).toBe(reason);
});

test.each([
  ["en", null],
  ["fr", "word-language"],
])("solo Adagrams with the language %s is unranked because of %s", (language, reason) => {
  const seats = [{ kind: "me" }];
  expect(unrankedReason({ game: "adagrams", options: { language }, seats })).toBe(reason);
});

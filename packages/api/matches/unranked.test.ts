import { expect, test } from "vitest";
import { unrankedReason } from "./ranked.ts";
import { isAgainstBeginners } from "./unranked.ts";

const [ME, OPEN] = [{ kind: "me" }, { kind: "open" }];
const [BEGINNER, EASY] = ["beginner", "easy"].map((level) => ({ kind: "bot", level }));

test.each([
  [[ME, BEGINNER], true, "beginner"],
  [[BEGINNER, ME, BEGINNER], true, "beginner"],
  [[ME, BEGINNER, EASY], false, "beginner"],
  [[ME, ME, BEGINNER], false, "shared-device"],
  [[ME, OPEN, BEGINNER], false, "invitation"],
  [[ME], false, null],
])("%j is against beginners alone: %s, and unranked for: %s", (seats, isAgainst, reason) => {
  expect(isAgainstBeginners(seats)).toBe(isAgainst);
  expect(unrankedReason({ game: "yahtzee", options: {}, seats })).toBe(reason);
});

import { expect, test } from "vitest";
import { daysText, dayText, waitText } from "./dates.ts";

test("a day, and a week across the turn of the year", () => {
  expect(dayText("2027-01-01")).toBe("1 Jan 2027");
  expect(daysText("2026-12-28", "2027-01-03")).toMatch(/^28 Dec 2026\s–\s3 Jan 2027$/);
});

test.each([
  [-5000, "1 min"],
  [61_000, "2 min"],
  [3_599_000, "1 h 0 min"],
  [86_340_000, "23 h 59 min"],
])("a wait of %i ms is %s", (ms, text) => {
  expect(waitText(ms)).toBe(text);
});

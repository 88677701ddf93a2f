import { expect, test } from "vitest";
import { nextSitting, timeUntil } from "./sitting.ts";

const NOW = 1000;
const mistake = (name, dueAt) => ({ puzzle: { view: { name }, reason: "As stored." }, dueAt });
const setter = {
  deal: async (grade) => ({ view: { name: grade } }),
  pose: async () => ({ view: {}, reason: "As posed today." }),
};

async function firstOf(count, course, mistakes) {
  const sittings = [];
  while (sittings.length < count) {
    sittings.push(await nextSitting(course, sittings.at(-1) ?? null, mistakes, setter, NOW));
  }
  return sittings;
}

test("a course of mistakes shows each once, the due ones first, and nothing else", async () => {
  expect(await firstOf(3, "own", [mistake("resting", 2000), mistake("due", 0)])).toMatchObject([
    { puzzle: { view: { name: "due" }, reason: "As posed today." }, restsUntil: null },
    { puzzle: { view: { name: "resting" } }, restsUntil: 2000 },
    null,
  ]);
});

test("a grade's puzzles take turns with the mistakes that are due", async () => {
  const names = async (mistakes) =>
    (await firstOf(3, "hard", mistakes)).map(({ puzzle }) => puzzle.view.name);
  expect(await names([mistake("due", 0)])).toEqual(["due", "hard", "due"]);
  expect(await names([mistake("resting", 2000)])).toEqual(["hard", "hard", "hard"]);
});

test("a wait is told in minutes, or else in days", () => {
  const waits = [9.5, 1439, 4320].map((minutes) => timeUntil(minutes * 60_000, 0));
  expect(waits).toEqual(["10 min", "1 day", "3 days"]);
});

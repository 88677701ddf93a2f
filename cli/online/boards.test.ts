import { expect, test } from "vitest";
import { ceilingNote, describePlacing } from "./boards.ts";

test.each([
  [1, 1, "you have 135"],
  [2, 2, "you have 135"],
  [2, 3, "rank 2 of 3, with 135"],
])("place %i of %i reads: %s", (rank, total, text) => {
  expect(describePlacing({ entry: { rank, score: 135 }, total })).toBe(text);
});

test("a rating at its ceiling says how to lift it", () => {
  expect(ceilingNote({ ceiling: 1200 })).toEqual([expect.stringMatching(/held at 1200.*Beat the/)]);
  expect([ceilingNote({}), ceilingNote(undefined)]).toEqual([[], []]);
});

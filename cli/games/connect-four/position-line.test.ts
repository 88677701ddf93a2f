import { expect, test } from "vitest";
import { positionIn } from "./position-line.ts";

test.each(["1 2", "2 1", "6 1", "7 2"])("%s is a scored first move only among scores", (line) => {
  expect(positionIn(line, true)).toEqual({
    ok: true,
    value: { position: line[0], hasScore: true },
  });
  expect(positionIn(line, false).ok).toBe(false);
});

test("a column that is not the first move's score is never taken for it", () => {
  expect(positionIn("4 4", true).ok).toBe(false);
});

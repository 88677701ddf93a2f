import { expect, test } from "vitest";
import { noteNameChosen, shouldAskName } from "./asked-name.ts";

test("a name is asked for after one game, and never once it is chosen", () => {
  expect(["first", "second", "first"].map(shouldAskName)).toEqual([true, false, true]);
  noteNameChosen();
  expect(shouldAskName("first")).toBe(false);
});

import { expect, test } from "vitest";
import { stagesOf, verdictOf } from "./comparison.ts";

test("choices line up by turn, however many each player made", () => {
  const choices = (...pairs) => pairs.map(([stage, played]) => ({ stage, played }));
  const stages = stagesOf(
    choices(["Turn 9", "Keep 6 6"], ["Turn 10", "Chance"]),
    choices(["Turn 9", "Keep 6 6"], ["Turn 10", "Keep 1"], ["Turn 10", "Ones"]),
  );
  expect(stages.map(({ title, sides, isAlike }) => [title, sides[1].length, isAlike])).toEqual([
    ["Turn 9", 1, true],
    ["Turn 10", 2, false],
  ]);
});

test.each([
  [[1, 90], [2, 80], "You had the better score, and played better too."],
  [[2, 90], [1, 80], "Bob had the better score, but you played better."],
  [[1, 70], [1, 80], "The scores are level, but Bob played better."],
  [[1, 80], [2, 80], "You had the better score, and the play was equally good."],
  [[2, null], [1, 80], "Bob had the better score."],
])("rank and skill of %j against %j", (mine, theirs, verdict) => {
  const side = (name, [rank, skill]) => ({ name, rank, review: { skill } });
  expect(verdictOf(side("You", mine), side("Bob", theirs))).toBe(verdict);
});

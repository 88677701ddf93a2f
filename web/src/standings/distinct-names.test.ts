import { expect, test } from "vitest";
import { distinctNames } from "./distinct-names.ts";

test("namesakes keep their numbers however a table is ordered", () => {
  const players = Object.entries({ c: "Sam", a: "sam", b: "Ada" }).map(([id, name]) => ({
    id,
    name,
  }));
  for (const table of [players, players.toReversed(), [...players, players[2]]])
    expect(Object.fromEntries(distinctNames(table))).toEqual({
      a: "sam (1)",
      b: "Ada",
      c: "Sam (2)",
    });
});

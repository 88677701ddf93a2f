import fc from "fast-check";
import { expect, test } from "vitest";
import { splitAtNames } from "./names.ts";

test.for([
  ["Ada’s move", ["Ada", "Bob"], ["", "Ada", "’s move"]],
  ["Ada and Ada (2) to move", ["Ada", "Ada (2)"], ["", "Ada", " and ", "Ada (2)", " to move"]],
  ["Also, Al wins", ["Al"], ["Also, ", "Al", " wins"]],
  ["Zoë schlägt Zo", ["Zo"], ["Zoë schlägt ", "Zo", ""]],
  ["A.J. beat AxJx", ["A.J."], ["", "A.J.", " beat AxJx"]],
  ["You win", ["", "Bob"], ["You win"]],
  ["You win", [], ["You win"]],
])("%s is cut at %j", ([text, names, parts]) => {
  expect(splitAtNames(text, names)).toEqual(parts);
});

test("any name is found, and no text is lost", () => {
  const anyName = fc.string({ minLength: 1, unit: "grapheme-ascii" }).map((name) => `é${name}`);
  fc.assert(
    fc.property(anyName, (name) => {
      expect(splitAtNames(`with ${name} today`, [name])).toEqual(["with ", name, " today"]);
    }),
    { seed: 1 },
  );
});

import { expect, test } from "vitest";
import { positionOf, randomGame } from "#test/support/positions.ts";
import { narrate, summary } from "./words.ts";

const states = randomGame("adagrams", 2, 5);
const { log } = states.at(-1)!;
const toldTo = (seat: number | null, index: number) =>
  narrate(positionOf(states[index], seat).view, positionOf(states[index + 1], seat));

test("a word is told to its player alone", () => {
  const words = [...log.entries()].filter(([, { move }]) => move.type === "word");
  expect(words.length).toBeGreaterThan(3);
  for (const [index, { seat, move }] of words) {
    const name = ["Ann", "Bo"][seat];
    expect(toldTo(seat, index)).toMatch(new RegExp(`^${name}: ${move.word}, \\d+ points?\\.`));
    expect([toldTo(1 - seat, index), toldTo(null, index)]).toEqual(["", ""]);
  }
});

test("everyone hears who is done, and then who won the round", () => {
  const told = log.flatMap(({ move }, index) => (move.type === "done" ? toldTo(null, index) : []));
  const round = [
    /^(Ann|Bo) is done\.$/,
    /^(Ann|Bo) wins round\s\d with \d+ points: [A-Z]+\.$|^Nobody/,
  ];
  expect(told).toEqual([...round, ...round, ...round].map((text) => expect.stringMatching(text)));
});

test("the summary names the best word of the game", () => {
  const end = positionOf(states.at(-1)!);
  const top = Math.max(...end.view.past.map(({ winner }) => winner?.score ?? 0));
  expect(summary(end).text).toMatch(
    new RegExp(`^The best word played was (Ann|Bo)’s [A-Z]+, for ${top} points`),
  );
  expect(summary(positionOf(states[0])).text).toBe("No word scored.");
});

test("alone, the best word is the player's own", () => {
  const end = randomGame("adagrams", 1, 5).at(-1)!;
  expect(summary(positionOf(end, 0)).text).toMatch(
    /^Your best word was [A-Z]+, for \d+ points?\.$/,
  );
  expect(summary(positionOf(end, null)).text).toMatch(/^Ann’s best word was /);
});

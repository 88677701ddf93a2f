import { expect, test } from "vitest";
import { declinedText, headToHead, reactionsSince, rematchText } from "./match.ts";

const NAMES = ["Ada", "Bob", "Cy"];
const [ME, BOB, CY] = [{ mine: true }, { mine: false }, { mine: false }];
const match = (more) => ({ seats: [ME, BOB], seat: 0, ...more });

test("only new reactions are told", () => {
  const first = { number: 1, seat: 0, reaction: "good-luck" };
  const after = match({ reactions: [first, { number: 2, seat: 1, reaction: "thanks" }] });
  expect(reactionsSince(after, match({ reactions: [first] }), NAMES)).toEqual(["Bob: Thanks!"]);
});

test.each([
  ["offered", 1, "Bob wants a rematch."],
  ["offered", 0, "You have offered a rematch."],
  ["playing", 0, "The rematch has started."],
  ["withdrawn", null, "The offer of a rematch was withdrawn."],
  ["played", null, ""],
])("a rematch that is %s, asked by seat %s", (state, askedBy, text) => {
  const rematch = askedBy === null ? null : { askedBy };
  expect(rematchText(match({ sequel: { state }, rematch }), NAMES)).toBe(text);
});

test.each([
  [[2, 1], "You lead 2–1"],
  [[0, 1], "Bob leads 1–0"],
  [[1, 1], "Level at 1–1"],
  [[2], "Wins so far: You 2"],
  [[1, 0, 2], "Wins so far: You 1, Bob 0 and Cy 2"],
])("the head-to-head score %j", (wins, text) => {
  const seats = [ME, BOB, CY].slice(0, wins.length);
  expect(headToHead(match({ seats, series: { wins } }), NAMES)).toBe(text);
});

test("only the reader is addressed as you, whatever the others are called", () => {
  const series = { wins: [0, 1] };
  expect(headToHead(match({ series }), ["Ada", "You"])).toBe("You leads 1–0");
  expect(headToHead(match({ series, seats: [ME, ME] }), NAMES)).toBe("Bob leads 1–0");
});

test("a declined rematch says by whom", () => {
  const seats = [{ keptFor: { name: "Bob" } }, { keptFor: { name: "Ada", mine: true } }];
  expect([0, 1].map((seat) => declinedText(match({ seats }), seat))).toEqual([
    "Bob declined the rematch.",
    "You declined the rematch.",
  ]);
});

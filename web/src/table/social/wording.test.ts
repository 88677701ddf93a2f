import { expect, test } from "vitest";
import { lobbyHeading, partIn, whyCalledOff } from "../lobby/wording.ts";
import { resignationText } from "../wording.ts";
import { headToHead, movements, reactionsSince, rematchText } from "./wording.ts";

const [ADA, BOB, CY] = ["Ada", "Bob", "Cy"].map((name) => ({ kind: "human", name, mine: false }));
const ME = { ...ADA, mine: true };
const OPEN = { kind: "open", name: null, mine: false };
const [PLAYING, WAITING] = [{ phase: "playing" }, { phase: "waiting" }];
const match = (more) => ({ seats: [ME, BOB], seat: 0, origin: "custom", status: PLAYING, ...more });

test("one of three who leaves is told of once", () => {
  const after = match({ seats: [ME, { ...BOB, left: "timeout" }, CY] });
  expect(movements(after, match({ seats: [ME, BOB, CY] }))).toEqual([
    "Bob ran out of time. The others play on.",
  ]);
  expect(movements(after, after)).toEqual([]);
});

test("resigning is explained by who is still there", () => {
  expect(resignationText(match({ seats: [ME, BOB, CY] }))).toBe("The others play on.");
  expect(resignationText(match({ seats: [ME, { ...BOB, left: "resign" }, CY] }))).toBe("Cy wins.");
  expect(resignationText(match({ seats: [ME] }))).toBe("The game ends as it stands.");
});

test("only new reactions are told", () => {
  const first = { number: 1, seat: 0, reaction: "good-luck" };
  const after = match({ reactions: [first, { number: 2, seat: 1, reaction: "thanks" }] });
  expect(reactionsSince(after, match({ reactions: [first] }))).toEqual(["Bob: Thanks!"]);
});

test.each([
  ["offered", 1, "Bob wants a rematch."],
  ["offered", 0, "You have offered a rematch."],
  ["playing", 0, "The rematch has started."],
  ["withdrawn", null, "The offer of a rematch was withdrawn."],
  ["played", null, ""],
])("a rematch that is %s, asked by seat %s", (state, askedBy, text) => {
  const rematch = askedBy === null ? null : { askedBy };
  expect(rematchText(match({ sequel: { state }, rematch }))).toBe(text);
});

test.each([
  [[2, 1], "You lead 2–1"],
  [[0, 1], "Bob leads 1–0"],
  [[1, 1], "Level at 1–1"],
  [[1, 0, 2], "Wins so far: You 1, Bob 0 and Cy 2"],
])("the head-to-head score %j", (wins, text) => {
  const seats = [ME, BOB, CY].slice(0, wins.length);
  expect(headToHead(match({ seats, series: { wins } }))).toBe(text);
});

test.each([
  ["custom", OPEN, "invited", "Bob invites you"],
  ["quick", OPEN, "outside", "Bob is waiting to play"],
  ["rematch", { ...OPEN, keptFor: { mine: false } }, "outside", "Bob is waiting to play"],
  ["rematch", { ...OPEN, keptFor: { mine: true } }, "offered", "Bob wants a rematch"],
])("a %s lobby offers only a seat that can be had", (origin, open, part, heading) => {
  const lobby = match({ origin, seats: [open, BOB], seat: null, status: WAITING });
  expect([partIn(lobby), lobbyHeading(lobby)]).toEqual([part, heading]);
});

test("a declined rematch says by whom", () => {
  const seats = [{ ...OPEN, keptFor: { name: "Bob", mine: false } }, ME];
  expect(whyCalledOff(match({ seats, declinedBy: 0 }))).toBe("Bob declined.");
});

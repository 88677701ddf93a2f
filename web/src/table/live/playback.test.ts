import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback.svelte.ts";

const HOLD_MS = 100;
const frameOf = (count) => ({ view: { count }, toMove: [1], holdMs: HOLD_MS });

/** A game of counting, in which every number on the way is shown. */
const ui = {
  predict: ({ count }) => frameOf(count + 1),
  between: (before, after) =>
    Array.from({ length: after.count - before.count - 1 }, (_, i) => frameOf(before.count + i + 1)),
};

const matchAt = (count, name = "Ada") => ({
  version: count,
  seat: 0,
  view: { count },
  seats: [{ kind: "human", name }],
  status: { phase: "playing", toMove: [0], step: count },
});

let playback: Playback;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  playback = new Playback(matchAt(0), ui);
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

async function shownAfter(...waits) {
  const counts = [];
  for (const ms of waits) {
    await vi.advanceTimersByTimeAsync(ms);
    counts.push(playback.position.view.count);
  }
  return counts;
}

test("each move of an answer has its time, and an answer that comes meanwhile follows", async () => {
  playback.show(matchAt(3));
  expect(await shownAfter(0, HOLD_MS - 1)).toEqual([1, 1]);
  playback.show(matchAt(5));
  expect(await shownAfter(1, HOLD_MS, HOLD_MS)).toEqual([2, 4, 5]);
  expect(playback.isCatchingUp).toBe(false);
});

test("a predicted move shows at once, is not shown again, and keeps its time", async () => {
  playback.predict({});
  expect(await shownAfter(0)).toEqual([1]);
  playback.show(matchAt(2));
  expect(await shownAfter(HOLD_MS - 1, 1)).toEqual([1, 2]);
});

test("a prediction outlasts news of nothing, until it is taken back", async () => {
  playback.predict({});
  playback.show(matchAt(0));
  expect(await shownAfter(HOLD_MS)).toEqual([1]);
  playback.retract();
  expect(await shownAfter(0)).toEqual([0]);
});

test("skipping goes to the end, and does not hurry the next answer", async () => {
  playback.show(matchAt(5));
  await shownAfter(0);
  playback.skip();
  expect(await shownAfter(0)).toEqual([5]);
  playback.show(matchAt(7));
  expect(await shownAfter(0)).toEqual([6]);
});

test("nothing is held for a tab that is hidden", async () => {
  vi.stubGlobal("document", { hidden: true });
  playback.show(matchAt(5));
  expect(await shownAfter(0)).toEqual([5]);
});

test("a new name leaves the view the same object", () => {
  const { view } = playback.position;
  playback.show(matchAt(0, "Bo"));
  expect(playback.position.names).toEqual(["Bo"]);
  expect(playback.position.view).toBe(view);
});

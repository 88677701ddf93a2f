// What only the local referee does. `referee.test.ts` has what it shares with a site.
import { afterEach, expect, test, vi } from "vitest";
import { playBots } from "#engines";
import { GAME_IDS, RESIGN, verifyRecord } from "#rules";
import { anyMove, EASY_BOT, ME, OPEN } from "#test/support/players.ts";
import { seededRandom } from "#test/support/playout.ts";
import { isLocalId } from "./ids.ts";
import { localReferee } from "./local.ts";
import { requestFor, Tracker } from "./tracker.ts";

const referee = localReferee({ playBots });
const play = (match, move) => referee.move(match.id, requestFor(match, move));
const drop = (column: number) => ({ type: "drop", column });
const PAIR = { game: "connect-four", seats: [ME, ME], options: { first: 1 } };

afterEach(() => void vi.useRealTimers());

test("its ids are told from any of a site's", async () => {
  expect(isLocalId((await referee.create(PAIR)).id)).toBe(true);
  expect(isLocalId("local-".padEnd(20, "a"))).toBe(false);
});

test.each([[[ME, OPEN]], [[EASY_BOT, EASY_BOT]]])("it refuses the seats %j", async (seats) => {
  await expect(referee.create({ ...PAIR, seats })).rejects.toMatchObject({ code: "bad-seating" });
});

test.each(GAME_IDS)("%s: each undo takes back one move and its replies", async (game) => {
  const random = seededRandom(1);
  const seen = [await referee.create({ game, seats: [EASY_BOT, ME], practice: true })];
  while (seen.length < 4 && seen.at(-1).status.phase === "playing") {
    seen.push(await play(seen.at(-1), anyMove(seen.at(-1), random)));
  }
  for (const { id, view, status, canUndo } of seen.toReversed().slice(1)) {
    const undone = await referee.undo(id);
    expect([undone.view, undone.status, undone.canUndo]).toEqual([view, status, canUndo]);
  }
  await expect(referee.undo(seen[0].id)).rejects.toMatchObject({ code: "nothing-to-undo" });
});

test("only one person's practice game has an undo", async () => {
  for (const more of [{ practice: true }, { seats: [ME, EASY_BOT] }]) {
    const moved = await play(await referee.create({ ...PAIR, ...more }), drop(1));
    await expect(referee.undo(moved.id)).rejects.toMatchObject({ code: "nothing-to-undo" });
  }
});

test("a game taken up from a record starts there each time, and still verifies", async () => {
  let match = await referee.create(PAIR);
  for (const move of [drop(1), drop(2), drop(3), drop(4), RESIGN]) match = await play(match, move);
  const retry = await referee.createFrom(await referee.record(match.id), 3, [EASY_BOT, ME]);
  const start = { seat: 1, view: { columns: [1, 2, 3] }, hints: true, canUndo: false };
  expect(retry).toMatchObject(start);

  await play(await play(retry, drop(7)), RESIGN);
  expect(verifyRecord(await referee.record(retry.id)).ok).toBe(true);
  expect(await referee.rematch(retry.id)).toMatchObject(start);
});

test("a game taken up from a challenge keeps its score to beat, for hints and the review", async () => {
  const match = await play(await referee.create({ game: "yahtzee", seats: [ME] }), RESIGN);
  const retry = await referee.createFrom({ ...(await referee.record(match.id)), toBeat: 200 }, 0, [
    ME,
  ]);
  expect(retry.view).toMatchObject({ toBeat: 200 });
  await play(retry, RESIGN);
  expect(await referee.record(retry.id)).toMatchObject({ toBeat: 200 });
});

test("of two moves made at once on one position, one is played", async () => {
  const match = await referee.create(PAIR);
  const answers = await Promise.allSettled([play(match, drop(1)), play(match, drop(2))]);
  expect(answers).toMatchObject([{ status: "fulfilled" }, { reason: { code: "old-step" } }]);
  expect((await referee.read(match.id)).view.columns).toEqual([1]);
});

test("a clock waits for the bot's move to be shown, and then runs out by itself", async () => {
  const first = await referee.create({ ...PAIR, seats: [ME, EASY_BOT], secondsPerStep: 10 });
  vi.useFakeTimers({ now: Date.now() });
  const tracker = new Tracker(referee, await play(first, drop(1)));
  const following = referee.follow(tracker);
  const pause = Date.parse(tracker.latest.status.clockStartsAt) - Date.now();
  expect(pause).toBeGreaterThan(0);

  await vi.advanceTimersByTimeAsync(pause + 9999);
  expect(tracker.latest.status.phase).toBe("playing");
  await vi.advanceTimersByTimeAsync(501);
  following.stop();
  expect(tracker.latest.status).toMatchObject({ reason: "timeout", winners: [1] });
  expect(verifyRecord(await referee.record(first.id)).ok).toBe(true);
});

import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { playBots } from "#engines";
import { GAME_IDS, RESIGN, verifyRecord } from "#rules";
import { anyMove, EASY_BOT, ME, OPEN, signUp, smallest } from "#test/support/players.ts";
import { seededRandom } from "#test/support/playout.ts";
import { startServer, type TestServer } from "#test/support/server.ts";
import { localReferee } from "./local.ts";
import { remoteReferee } from "./remote.ts";
import { requestFor, Tracker } from "./tracker.ts";

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.close());

const drop = (column: number) => ({ type: "drop", column });
const PAIR = { game: "connect-four", seats: [ME, ME], options: { first: 1 } };

async function remote(openSocket = (url: string) => new WebSocket(url)) {
  return remoteReferee({ client: await signUp(server.url), baseUrl: server.url, openSocket });
}

describe.each([
  ["remote", remote],
  ["local", async () => localReferee({ playBots })],
])("the %s referee", (_, open) => {
  test.each(GAME_IDS)("takes %s to a record that verifies", async (game) => {
    const referee = await open();
    const random = seededRandom(1);
    let match = await referee.create({ ...smallest(game), practice: true });
    expect(match).toMatchObject({ ranked: false, hints: true, practice: true });
    await expect(referee.record(match.id)).rejects.toMatchObject({ code: "match-not-over" });
    while (match.status.phase !== "over") {
      match = await referee.move(match.id, requestFor(match, anyMove(match, random)));
    }
    const record = await referee.record(match.id);
    expect(record.commitment).toBe(match.commitment);
    expect(verifyRecord(record)).toMatchObject({
      ok: true,
      value: { scores: match.status.scores },
    });
  });

  test("answers with the bot's reply, and counts a repeat once", async () => {
    const referee = await open();
    const match = await referee.create({ ...PAIR, seats: [ME, EASY_BOT] });
    const request = requestFor(match, drop(4));
    const moved = await referee.move(match.id, request);
    expect(moved.view.columns).toHaveLength(2);
    expect(moved.version).toBeGreaterThan(match.version);
    expect(await referee.move(match.id, request)).toEqual(moved);
    expect(await referee.read(match.id)).toEqual(moved);
  });

  test("refuses with a status and a code", async () => {
    const referee = await open();
    const match = await referee.create(PAIR);
    const refusal = (move) => referee.move(match.id, requestFor(match, move)).catch((e) => e);
    expect(await refusal({ type: "fly" })).toMatchObject({ status: 422, code: "bad-move" });
    await referee.move(match.id, requestFor(match, drop(1)));
    expect(await refusal(drop(2))).toMatchObject({ status: 409, code: "old-step" });
    await expect(referee.read("nothing")).rejects.toMatchObject({ status: 404 });
    await expect(referee.create({ ...PAIR, seats: [ME] })).rejects.toMatchObject({ status: 422 });
  });

  test("shows a shared device the mover's seat, until that seat has finished", async () => {
    const referee = await open();
    let match = await referee.create({ game: "adagrams", seats: [ME, ME, ME] });
    const seats = [];
    for (let turn = 0; turn < 4; turn++) {
      match = await referee.move(match.id, requestFor(match, { type: "done" }));
      seats.push(match.seat);
    }
    expect(seats).toEqual([1, 2, 2, 0]);
    expect((await referee.read(match.id, 1)).seat).toBe(1);
  });

  test("passes a shared device round from its first seat, however often a tracker looks", async () => {
    const referee = await open();
    const first = await referee.create({ game: "adagrams", seats: [ME, ME, ME] });
    const tracker = new Tracker(referee, first);
    const seats = [];
    for (let turn = 0; turn < 6; turn++) {
      await tracker.send(requestFor(tracker.latest, { type: "done" }));
      await tracker.refresh();
      seats.push(tracker.latest.seat);
    }
    expect(seats).toEqual([1, 2, 0, 1, 2, 0]);
  });

  test("moves everyone up a seat in a rematch", async () => {
    const referee = await open();
    const match = await referee.create({ game: "yahtzee", seats: [ME, EASY_BOT], practice: true });
    await expect(referee.rematch(match.id)).rejects.toMatchObject({ code: "match-not-over" });
    await referee.move(match.id, requestFor(match, RESIGN));
    expect(await referee.rematch(match.id)).toMatchObject({
      seats: [{ kind: "bot" }, { mine: true }],
      status: { toMove: [1] },
      practice: true,
    });
  });

  test("brings a tracker up to date when its move is stale, and never takes it back", async () => {
    const referee = await open();
    const first = await referee.create(PAIR);
    const tracker = new Tracker(referee, first);
    const moved = await referee.move(first.id, requestFor(first, drop(1)));
    await expect(tracker.send(requestFor(first, drop(2)))).rejects.toMatchObject({ status: 409 });
    tracker.accept(first);
    expect(tracker.latest).toEqual(moved);
  });
});

test.each([
  ["a socket", undefined],
  ["polling", () => expect.fail("Sockets are blocked.")],
])("a site's follower hears of a guest by %s", async (_, openSocket) => {
  const referee = await remote(openSocket);
  const tracker = new Tracker(referee, await referee.create({ ...PAIR, seats: [ME, OPEN] }));
  onTestFinished(referee.follow(tracker).stop);
  await (await signUp(server.url)).join(tracker.latest.id);
  await vi.waitFor(() => expect(tracker.latest.status.phase).toBe("playing"), 20_000);
});

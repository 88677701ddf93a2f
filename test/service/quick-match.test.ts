import { describe, expect, test } from "vitest";
import { createClient } from "#api";
import { SECOND } from "#functions/base/time.ts";
import { joinQueue } from "#functions/play/queue.ts";
import { range } from "#rules";
import { unitsOf } from "#test/support/meter.ts";
import { storeError } from "#test/support/store-calls.ts";
import { expectRefusal } from "../api/support.ts";
import { serviceFor } from "./support.ts";

const GAME = "connect-four";
const ASK = { askFirst: true };

async function crowdOf(size: number, time?: string) {
  const service = await serviceFor(time);
  return { service, players: await Promise.all(range(size).map(() => service.player())) };
}

test("a crowd is paired off, each for no more than twice the calls of a pair", async () => {
  const callsEach = async (size: number) => {
    const { service, players } = await crowdOf(size);
    const ids = new Set();
    const ask = async (player) => ids.add((await player.quickMatch(GAME)).id);
    const { calls } = await unitsOf(service, () => Promise.all(players.map(ask)));
    expect(ids.size).toBe(size / 2);
    return calls.length / size;
  };
  expect(await callsEach(30)).toBeLessThan(2 * (await callsEach(2)));
});

test("a host whose partner never came moves on to the next who waits", async () => {
  const {
    service,
    players: [ada, bob],
  } = await crowdOf(2, "2026-12-25T12:00:00Z");
  const stranded = await ada.quickMatch(GAME);
  await joinQueue(service.store, GAME, "2026-12-25");
  const waiting = await bob.quickMatch(GAME);
  expect(await ada.quickMatch(GAME)).toEqual(stranded);

  service.passTime(6 * SECOND);
  expect((await bob.quickMatch(GAME)).id).toBe(waiting.id);
  expect(await ada.quickMatch(GAME)).toMatchObject({
    id: waiting.id,
    status: { phase: "playing" },
  });
  expect(await ada.openMatches()).toHaveLength(1);
});

test("two who wait on either side of midnight meet", async () => {
  const {
    service,
    players: [ada, bob],
  } = await crowdOf(2, "2026-12-25T23:59:57Z");
  await ada.quickMatch(GAME);
  service.passTime(6 * SECOND);
  const { id } = await bob.quickMatch(GAME);
  expect((await ada.quickMatch(GAME)).id).toBe(id);
});

test("a player whose draw failed can ask again at once", async () => {
  const {
    service,
    players: [ada],
  } = await crowdOf(1);
  const failing = ({ action, proceed }) =>
    action === "UpdateItem" ? Promise.reject(storeError("ThrottlingException")) : proceed();
  await expect(service.during("calls", failing, () => ada.quickMatch(GAME))).rejects.toMatchObject({
    status: 503,
  });
  expect((await ada.quickMatch(GAME)).status.phase).toBe("waiting");
});

describe("the count of those who wait", () => {
  test("follows a search that is paired, cancelled or left, and needs no token", async () => {
    const { service, players } = await crowdOf(2);
    const [ada, bob] = players;
    const visitor = createClient({ baseUrl: service.url });
    const count = async () => (await visitor.searchers(GAME)).waiting;
    expect(await visitor.searchers(GAME)).toEqual({ waiting: 0 });

    const { id } = await ada.quickMatch(GAME);
    expect([await count(), await visitor.searchers("yahtzee")]).toEqual([1, { waiting: 0 }]);
    await ada.cancel(id);
    expect(await count()).toBe(0);

    await ada.quickMatch(GAME);
    service.passTime(9 * SECOND);
    expect(await count()).toBe(1);
    service.passTime(SECOND);
    expect(await count()).toBe(0);

    await ada.quickMatch(GAME, ASK);
    await bob.quickMatch(GAME, ASK);
    expect(await count()).toBe(0);
    await expectRefusal(visitor.searchers("chess"), 404, "no-such-game");
  });

  test("takes three reads and no write, after any crowd, and may be cached", async () => {
    const { service, players } = await crowdOf(11);
    for (const player of players) await player.quickMatch(GAME);
    service.passTime(60 * SECOND);
    const ask = () => fetch(`${service.url}/api/quick-match/${GAME}`);
    expect((await ask()).headers.get("cache-control")).toMatch(/^public, max-age=0, s-maxage=/);
    const { calls } = await unitsOf(service, ask);
    expect(calls).toEqual(["Query", "BatchGetItem", "BatchGetItem"]);
  });

  test("includes one who began before midnight", async () => {
    const { service, players } = await crowdOf(1, "2026-12-25T23:59:58Z");
    await players[0].quickMatch(GAME);
    service.passTime(3 * SECOND);
    expect(await players[0].searchers(GAME)).toEqual({ waiting: 1 });
  });
});

describe("two who are asked first", () => {
  async function pairOf(hostAsks = ASK, guestAsks = ASK) {
    const { service, players } = await crowdOf(3);
    const [ada, bob, cy] = players;
    await ada.quickMatch(GAME, hostAsks);
    return { service, ada, bob, cy, ...(await bob.quickMatch(GAME, guestAsks)) };
  }

  test("start a rated game, with a full clock, only when both have accepted", async () => {
    const { service, ada, bob, cy, id, status } = await pairOf();
    expect(status).toEqual({
      phase: "waiting",
      heldFor: [0, 1],
      expiresAt: "2026-12-25T12:00:30.000Z",
    });
    expect(await ada.quickMatch(GAME, ASK)).toMatchObject({ id, status, view: null });
    expect((await ada.start(id)).status).toEqual(status);
    await expectRefusal(cy.join(id), 409, "match-full");

    service.passTime(29 * SECOND);
    await ada.join(id);
    expect((await ada.join(id)).status).toMatchObject({ phase: "waiting", heldFor: [1] });
    expect(await bob.join(id)).toMatchObject({
      ranked: true,
      status: { phase: "playing", deadline: "2026-12-25T12:01:29.000Z" },
    });
  });

  test("can accept at the same moment", async () => {
    const { ada, bob, id } = await pairOf();
    await Promise.all([ada.join(id), bob.join(id)]);
    expect(await ada.openMatches()).toMatchObject([{ ranked: true, status: { phase: "playing" } }]);
  });

  test.each([
    ["leaves", ({ bob, id }) => bob.leave(id)],
    ["cancels", ({ bob, id }) => bob.cancel(id)],
    ["is deleted", ({ bob }) => bob.deleteMe()],
    ["never answers", ({ service }) => service.passTime(30 * SECOND)],
  ])("leave no trace if one %s, and the other searches on", async (_, drop) => {
    const pair = await pairOf();
    const { ada, cy, id } = pair;
    await ada.join(id);
    await drop(pair);
    const next = await ada.quickMatch(GAME, ASK);
    expect(next.status).toEqual({ phase: "waiting" });
    expect((await ada.match(id)).status).toMatchObject({ reason: "cancelled", winners: [] });
    expect((await ada.myMatches()).matches).toMatchObject([{ id: next.id }]);
    expect((await cy.quickMatch(GAME)).id).toBe(next.id);
    expect(await ada.join(next.id)).toMatchObject({ ranked: true, status: { phase: "playing" } });
  });

  test("are still rated that day after one has declined", async () => {
    const { ada, bob, id } = await pairOf();
    await bob.leave(id);
    expect((await bob.myMatches()).matches).toEqual([]);
    await ada.quickMatch(GAME);
    expect(await bob.quickMatch(GAME)).toMatchObject({
      ranked: true,
      status: { phase: "playing" },
    });
  });

  test("part within ten seconds if the first had already gone", async () => {
    const { service, bob, id } = await pairOf();
    await bob.join(id);
    service.passTime(10 * SECOND);
    expect((await bob.quickMatch(GAME, ASK)).id).not.toBe(id);
  });

  test("may be a program, which accepts by asking again", async () => {
    const { ada: program, bob, id } = await pairOf({}, ASK);
    expect((await bob.join(id)).status).toMatchObject({ phase: "waiting", heldFor: [0] });
    expect(await program.quickMatch(GAME)).toMatchObject({ id, status: { phase: "playing" } });
  });

  test("keep a program that came second waiting, and not on a clock", async () => {
    const { ada, bob: program, id, status } = await pairOf(ASK, {});
    expect(status).toMatchObject({ phase: "waiting", heldFor: [0] });
    await ada.join(id);
    expect(await program.quickMatch(GAME)).toMatchObject({ id, status: { phase: "playing" } });
  });
});

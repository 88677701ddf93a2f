import { expect, test } from "vitest";
import { SECOND } from "#functions/base/time.ts";
import { joinQueue } from "#functions/play/queue.ts";
import { range } from "#rules";
import { unitsOf } from "#test/support/meter.ts";
import { storeError } from "#test/support/store-calls.ts";
import { serviceFor } from "./support.ts";

const GAME = "connect-four";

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

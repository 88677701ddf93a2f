import { expect, test } from "vitest";
import { DAY, HOUR, SECOND } from "#functions/base/time.ts";
import { verifyRecord } from "#rules";
import { ME, OPEN, play, playToEnd, resign, startSolo } from "#test/support/players.ts";
import { expectRefusal, openSocket } from "../api/support.ts";
import { everyItem, serviceFor } from "./support.ts";

const ROLL = { type: "roll", keep: [] };

async function twoPlayers(game, more = {}) {
  const service = await serviceFor();
  const [ada, bob] = [await service.player(), await service.player()];
  const { id } = await ada.createMatch({ game, seats: [ME, OPEN], ...more });
  await bob.join(id);
  return { service, ada, bob, id, match: await ada.match(id) };
}

test("a clock starts afresh with each step, and a late move finds it has run out", async () => {
  const { service, ada, id, match } = await twoPlayers("yahtzee", { secondsPerStep: 10 });
  expect(match.status.deadline).toBe("2026-12-25T12:00:10.000Z");
  service.passTime(10 * SECOND - 1);
  const rolled = await play(ada, match, ROLL);
  expect(rolled.status.deadline).toBe("2026-12-25T12:00:19.999Z");

  service.passTime(10 * SECOND);
  await expectRefusal(play(ada, rolled, ROLL), 409, "match-over");
  const record = await ada.record(id);
  expect(record.result).toMatchObject({ reason: "timeout", winners: [1] });
  expect(record.moves[1]).toEqual({
    id: `~${record.moves[0].id}`,
    seat: 0,
    move: { type: "timeout" },
  });
  expect(verifyRecord(record).ok).toBe(true);
});

test("a clock runs out, and notifies, though nobody comes back", async () => {
  const { service, ada, id, match } = await twoPlayers("yahtzee", { secondsPerStep: 10 });
  service.passTime(5 * SECOND);
  const { version } = await play(ada, match, ROLL);
  const socket = await openSocket(service.url);
  await socket.watch(id);

  // The index still holds the first deadline, so the sweeper only sets a later time.
  service.passTime(5 * SECOND);
  expect(await service.due()).toHaveLength(1);
  await service.sweep();
  expect(await service.stored(id)).toMatchObject({ version, endedAt: null });
  expect(await service.due()).toEqual([]);

  service.passTime(5 * SECOND);
  await service.sweep();
  expect(await service.stored(id)).toMatchObject({
    dueAt: null,
    play: { result: { reason: "timeout" } },
  });
  await expect.poll(() => socket.heard.at(-1)).toEqual({ matchId: id, version: version + 1 });
});

test("in Adagrams the clock times the round, and running out means done", async () => {
  const { service, ada, id, match } = await twoPlayers("adagrams", {
    secondsPerStep: 60,
    options: { dictionary: false },
  });
  service.passTime(59 * SECOND);
  const word = match.view.hand.slice(0, 3).join("");
  expect((await play(ada, match, { type: "word", word })).status.deadline).toBe(
    match.status.deadline,
  );

  service.passTime(SECOND);
  const next = await ada.match(id);
  expect(next).toMatchObject({
    view: { round: 2 },
    status: { toMove: [0, 1], deadline: "2026-12-25T12:02:08.000Z" },
  });
  expect(next.view.totals[0]).toBeGreaterThan(0);
});

test("a match without a clock is resigned after seven idle days", async () => {
  const { service, ada, bob, id, match } = await twoPlayers("yahtzee");
  const shared = await ada.createMatch({ game: "yahtzee", seats: [ME, ME, ME] });
  service.passTime(6 * DAY);
  await play(ada, match, ROLL);
  service.passTime(7 * DAY - 1);
  expect(await ada.openMatches()).toMatchObject([{ id }]);
  expect((await service.stored(shared.id)).play.result.reason).toBe("resigned");

  service.passTime(1);
  await service.sweep();
  expect((await service.stored(id)).play.result).toMatchObject({
    reason: "resigned",
    winners: [1],
  });
  expect(verifyRecord(await bob.record(id)).ok).toBe(true);
});

test("an unjoined lobby expires after a day", async () => {
  const service = await serviceFor();
  const [ada, bob] = [await service.player(), await service.player()];
  const { id } = await ada.createMatch({ game: "yahtzee", seats: [ME, OPEN] });
  service.passTime(DAY);
  await expectRefusal(bob.join(id), 409, "match-over");
  expect((await ada.match(id)).status).toMatchObject({ reason: "cancelled" });
});

test("quick match keeps a player who goes on asking, and drops one who stops", async () => {
  const service = await serviceFor();
  const [ada, bob, cy] = [await service.player(), await service.player(), await service.player()];
  const left = await ada.quickMatch("connect-four");
  service.passTime(10 * SECOND);
  const waiting = await bob.quickMatch("connect-four");
  expect(waiting.id).not.toBe(left.id);
  for (let ask = 0; ask < 3; ask++) {
    service.passTime(9 * SECOND);
    expect(await bob.quickMatch("connect-four")).toEqual(waiting);
  }
  expect(await cy.quickMatch("connect-four")).toMatchObject({ id: waiting.id, seat: 1 });
});

test("an unranked match expires after 90 days, and one on a board doesn't", async () => {
  const service = await serviceFor();
  const ada = await service.player();
  const ranked = await playToEnd([ada], await startSolo(ada, "adagrams"));
  const practice = await resign(ada, await startSolo(ada, "adagrams", { practice: true }));
  service.passTime(90 * DAY - HOUR);
  expect((await ada.myMatches()).matches).toHaveLength(2);

  service.passTime(HOUR);
  await expectRefusal(ada.match(practice.id), 404);
  expect((await ada.myMatches()).matches).toMatchObject([{ id: ranked.id }]);
  const lasting = (await everyItem(service)).filter(({ expiresAt }) => !expiresAt);
  // The charts keep a line for each of the latest games, in one item that never grows.
  const mentions = lasting.filter((item) => JSON.stringify(item).includes(practice.id));
  expect(mentions).toMatchObject([{ sk: { S: "career#adagrams" } }]);
});

test("every sweep reports how far behind it is", async () => {
  const { service } = await twoPlayers("yahtzee", { secondsPerStep: 10 });
  service.passTime(100 * SECOND);
  await service.sweep();
  await service.sweep();
  expect(service.lines.filter(({ message }) => message === "Swept")).toMatchObject([
    {
      visited: 1,
      SweeperLagSeconds: 90,
      Table: "parlour",
      _aws: { CloudWatchMetrics: [{ Namespace: "Parlour" }] },
    },
    { visited: 0, SweeperLagSeconds: 0 },
  ]);
});

// Rematches, leaving, watching and reactions.
import { describe, expect, test } from "vitest";
import { MAX_REACTIONS_OF_A_SEAT } from "#api/matches/reactions.ts";
import { DAY } from "#functions/base/time.ts";
import { MAX_WATCHERS_OF_A_MATCH, watch } from "#functions/platform/watchers.ts";
import { range } from "#rules";
import { ME, OPEN, play, resign } from "#test/support/players.ts";
import { expectRefusal, openSocket } from "../api/support.ts";
import { serviceFor, tableOf } from "./support.ts";

const giveUp = async (player, id) => resign(player, await player.match(id));

/** Ada has won, and offers a rematch. */
async function offered(count = 2) {
  const { service, players, id } = await tableOf(count, "yahtzee");
  const [ada, bob, cy] = players;
  for (const loser of players.slice(1)) await giveUp(loser, id);
  return { service, ada, bob, cy, id, offer: await ada.rematch(id) };
}

describe("an offer of a rematch", () => {
  test("names its kept seat, and is among the open matches but not in the history", async () => {
    const { ada, bob, id, offer } = await offered();
    expect(offer.seats[0]).toMatchObject({ kind: "open", keptFor: { name: "Bob", mine: false } });
    await bob.createMatch({ game: "yahtzee", seats: [ME, OPEN] });
    expect((await bob.openMatches())[0]).toMatchObject({
      id: offer.id,
      seats: [{ keptFor: { mine: true } }, { name: ada.name }],
    });
    expect(JSON.stringify(await bob.myMatches())).not.toContain(offer.id);
    expect((await bob.match(id)).sequel).toEqual({ id: offer.id, state: "offered" });
  });

  test.each([
    ["withdrawn", ({ ada, offer }) => ada.cancel(offer.id)],
    ["declined", ({ bob, offer }) => bob.leave(offer.id)],
    ["played", async ({ bob, offer }) => resign(bob, await bob.join(offer.id))],
  ])("is gone once it is %s, and the old match's watchers are notified", async (state, end) => {
    const table = await offered();
    const { service, ada, bob, id, offer } = table;
    const socket = await openSocket(service.url);
    const before = await socket.watch(id);
    await end(table);

    const after = await bob.match(id);
    expect(after).toMatchObject({ rematch: null, sequel: { id: offer.id, state } });
    expect(after.version).toBeGreaterThan(before.version);
    await expect.poll(() => socket.heard.at(-1).version).toBe(after.version);
    expect([...(await ada.openMatches()), ...(await bob.openMatches())]).toEqual([]);
  });

  test("lapses after a day, and can't be accepted then", async () => {
    const { service, bob, id, offer } = await offered();
    service.passTime(DAY);
    expect((await bob.match(id)).sequel.state).toBe("withdrawn");
    await expectRefusal(bob.join(offer.id), 409, "match-over");
  });

  test("goes ahead without the one of three who declines", async () => {
    const { bob, cy, id, offer } = await offered(3);
    await bob.join(offer.id);
    expect(await cy.leave(offer.id)).toMatchObject({
      status: { phase: "playing" },
      seats: [{ name: "Bob" }, { name: "Ada" }],
      series: { games: 1, wins: [0, 1] },
    });
    expect(await cy.match(id)).toMatchObject({ rematch: null, sequel: { state: "playing" } });
  });

  test("is declined by a player's deletion", async () => {
    const { ada, bob, offer } = await offered();
    await bob.deleteMe();
    expect(await ada.match(offer.id)).toMatchObject({
      declinedBy: 0,
      seats: [{ keptFor: { name: null } }, {}],
    });
  });

  test("is shown to a spectator only once it has started", async () => {
    const { service, bob, id, offer } = await offered();
    const spectator = await service.player();
    expect(JSON.stringify(await spectator.match(id))).not.toContain(offer.id);
    await bob.join(offer.id);
    expect((await spectator.match(id)).sequel).toEqual({ id: offer.id, state: "playing" });
  });
});

test("the head-to-head score follows the players, from whichever game they ask", async () => {
  const { ada, bob, id, offer } = await offered();
  await bob.join(offer.id);
  expect((await giveUp(bob, offer.id)).series).toEqual({ games: 2, wins: [0, 2] });

  const third = await bob.rematch(id);
  expect((await ada.match(offer.id)).rematch).toEqual({ id: third.id, askedBy: 0 });
  await ada.rematch(id);
  expect(await giveUp(ada, third.id)).toMatchObject({
    seats: [{ name: "Ada" }, { name: "Bob" }],
    series: { games: 3, wins: [2, 1] },
  });
});

test("a guest can leave a lobby, which says when it expires, but not a game", async () => {
  const service = await serviceFor();
  const [ada, bob, cy] = await Promise.all(range(3).map(() => service.player()));
  const { id, status } = await ada.createMatch({ game: "yahtzee", seats: [ME, OPEN, OPEN] });
  expect(status.expiresAt).toBe("2026-12-26T12:00:00.000Z");
  await bob.join(id);
  const left = await bob.leave(id);
  expect(left).toMatchObject({ seat: null, seats: [{}, { kind: "open" }, { kind: "open" }] });
  expect(await bob.leave(id)).toEqual(left);
  expect(await bob.openMatches()).toEqual([]);

  await cy.join(id);
  expect(await bob.join(id)).toMatchObject({ seat: 2 });
  await expectRefusal(bob.leave(id), 409, "match-started");
});

test("one of three who resigns is marked, and the game leaves their open matches", async () => {
  const { players, id } = await tableOf(3, "yahtzee");
  const [ada, bob] = players;
  await giveUp(bob, id);
  expect((await ada.match(id)).seats.map(({ left }) => left)).toEqual([
    undefined,
    "resign",
    undefined,
  ]);
  expect(await bob.openMatches()).toEqual([]);
  expect(await ada.openMatches()).toHaveLength(1);
});

test("a crowd never displaces a player's watch, and a displaced spectator is told", async () => {
  const { service, players, id } = await tableOf(2, "yahtzee");
  const [ada, bob] = players;
  expect((await (await service.player()).match(id)).watchPass).toBeUndefined();
  const [own, early] = [await openSocket(service.url), await openSocket(service.url)];
  await own.watch(id, (await bob.match(id)).watchPass);
  await early.watch(id, "a-guess");
  for (const index of range(MAX_WATCHERS_OF_A_MATCH))
    await watch(service.services, `crowd-${index}`, id);

  const { version } = await play(ada, await ada.match(id), { type: "roll", keep: [] });
  await expect.poll(() => own.heard.at(-1)).toEqual({ matchId: id, version });
  expect(early.heard.at(-1)).toMatchObject({ code: "too-many-watchers" });
});

describe("reactions", () => {
  test("reach the other player, leave the clock alone, and go with their sender", async () => {
    const { service, players, id } = await tableOf(2, "yahtzee", { secondsPerStep: 10 });
    const [ada, bob] = players;
    const before = await ada.match(id);
    service.passTime(1000);
    await bob.react(id, "good-luck");
    expect(await ada.match(id)).toMatchObject({
      status: before.status,
      version: before.version + 1,
      reactions: [{ number: 1, seat: 1, reaction: "good-luck" }],
    });
    expect((await bob.exportData()).matches[0].reactions).toEqual(["good-luck"]);
    await bob.deleteMe();
    expect((await service.stored(id)).reactions.latest).toEqual([]);
  });

  test("are fixed, few, and for players with company", async () => {
    const { service, players, id } = await tableOf(2, "yahtzee");
    const [ada, bob] = players;
    await expect(ada.react(id, "anything")).rejects.toThrow("A reaction is good-luck");
    await expectRefusal((await service.player()).react(id, "oops"), 403, "not-your-match");
    const solo = await ada.createMatch({ game: "yahtzee", seats: [ME] });
    await expectRefusal(ada.react(solo.id, "oops"), 409, "nobody-to-hear");

    for (let sent = 0; sent < MAX_REACTIONS_OF_A_SEAT; sent++) await ada.react(id, "oops");
    await expectRefusal(ada.react(id, "oops"), 409, "too-many-reactions");
    expect((await bob.react(id, "thanks")).reactions.at(-1).number).toBe(21);
  });
});

test("a rematch is offered to no deleted player", async () => {
  const { players, id } = await tableOf(3, "yahtzee");
  const [ada, bob, cy] = players;
  await giveUp(bob, id);
  await cy.deleteMe();
  const offer = await ada.rematch(id);
  expect(offer.seats).toMatchObject([{ keptFor: { name: "Bob" } }, { name: "Ada" }]);
  expect(offer.series.wins).toEqual([0, 1]);

  await bob.deleteMe();
  await expectRefusal(ada.rematch(id), 409, "opponent-deleted");
  expect(await ada.openMatches()).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { ME, OPEN, play, playToEnd, resign, startSolo } from "#test/support/players.ts";
import { expectRefusal, useServer } from "./support.ts";

const site = useServer();

describe("a name", () => {
  test("is made up if none is given", async () => {
    expect((await site.player()).name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  });

  test.each(["Scunthorpe", "Cassandra", "Zoë", "王", "<b>Ada</b>", "👩‍🔬".repeat(24)])(
    "may be %s",
    async (name) => {
      const ada = await site.player();
      await ada.rename(` ${name} `);
      expect(await ada.me()).toEqual({ id: ada.id, name });
    },
  );

  test.each([
    ["x".repeat(25), "name-too-long"],
    ["Ada\u202eevil", "name-invisible"],
    ["\u3164", "name-invisible"],
    ["Ada\u001b[2J", "name-invisible"],
    ["Mr Fuckface", "name-offensive"],
  ])("is refused wherever one is given: case %#", async (name, code) => {
    const ada = await site.player("Ada");
    await expectRefusal(site.player(name), 422, code);
    await expectRefusal(ada.rename(name), 422, code);
    await expectRefusal(ada.createLeague(name), 422, code);
    await expectRefusal(startSolo(ada, "yahtzee", { seats: [{ kind: "me", name }] }), 422, code);
    expect((await ada.me()).name).toBe("Ada");
  });
});

describe("a recovery code", () => {
  test("moves a player to another device, however it is typed", async () => {
    const ada = await site.player("Ada");
    const match = await startSolo(ada, "yahtzee");
    const code = await ada.newRecoveryCode();
    const { player, token } = await site
      .visitor()
      .recover(` ${code.toLowerCase().replaceAll("-", " ")} `);
    expect(player).toEqual(await ada.me());
    expect(await site.visitor(token).match(match.id)).toEqual(match);
    expect((await ada.profile()).hasRecoveryCode).toBe(true);
  });

  test("stops working when it is replaced, which can sign other devices out", async () => {
    const ada = await site.player();
    const old = await ada.newRecoveryCode();
    const other = site.visitor((await site.visitor().recover(old)).token);
    await ada.newRecoveryCode();
    await expectRefusal(site.visitor().recover(old), 404, "no-such-recovery-code");
    expect((await other.me()).id).toBe(ada.id);

    await ada.newRecoveryCode({ signOutOthers: true });
    await expectRefusal(other.me(), 401);
    await expectRefusal(other.deleteMe(), 401, "bad-token");
    expect((await ada.me()).id).toBe(ada.id);
    await expectRefusal(site.visitor().recover("ABCD"), 422, "bad-recovery-code");
  });
});

test("a token that is no longer good still reads a record and a place on a board", async () => {
  const [ada, bob] = await site.players(2);
  const { id } = await playToEnd([bob], await startSolo(bob, "adagrams"));
  await ada.deleteMe();
  expect(await ada.record(id)).toEqual(await bob.record(id));
  expect(await ada.placing("adagrams", "all-time", bob.id)).toMatchObject({
    entry: { matchId: id },
  });
  expect(await ada.placing("adagrams", "all-time", ada.id)).toBeNull();
});

test("a code can be seen before it replaces the old one, and asking again gives the same", async () => {
  const [ada, bob] = await site.players(2);
  const old = await ada.newRecoveryCode();
  const requestId = "one-request";
  const next = await ada.newRecoveryCode({ requestId, preview: true });
  expect((await ada.recover(old)).player.id).toBe(ada.id);
  await expectRefusal(ada.recover(next), 404);

  for (let count = 0; count < 2; count++)
    expect(await ada.newRecoveryCode({ requestId })).toBe(next);
  expect(await bob.newRecoveryCode({ requestId })).not.toBe(next);
  expect((await ada.recover(next)).player.id).toBe(ada.id);
  await expectRefusal(ada.recover(old), 404);
});

describe("the session's cookie", () => {
  async function keep({ token }, headers = {}) {
    const kept = await site.send("POST", "/api/session", { token, headers });
    const [cookie, ...attributes] = kept.headers.get("set-cookie").split("; ");
    return { cookie, attributes };
  }
  const restore = (cookie) => site.send("POST", "/api/session/restore", { headers: { cookie } });

  test("restores the session, and does nothing else", async () => {
    const ada = await site.player();
    const { cookie, attributes } = await keep(ada, { origin: "https://play.example" });
    expect(attributes).toEqual([
      "Max-Age=34560000",
      "Path=/api/session",
      "HttpOnly",
      "SameSite=Strict",
      "Secure",
    ]);
    const restored = await restore(`other=1; ${cookie}`);
    expect(restored.headers.get("cache-control")).toBe("no-store");
    expect(await restored.json()).toEqual({
      credentials: { player: await ada.me(), token: ada.token },
    });
    expect(await (await restore("other=1")).json()).toEqual({ credentials: null });
    for (const method of ["GET", "DELETE"])
      expect((await site.send(method, "/api/me", { headers: { cookie } })).status).toBe(401);
  });

  test("dies with its device's sign-out, and is removed with its player", async () => {
    const ada = await site.player();
    const { cookie } = await keep(ada);
    const { token } = await ada.recover(await ada.newRecoveryCode());
    await site.visitor(token).newRecoveryCode({ signOutOthers: true });
    expect(await (await restore(cookie)).json()).toMatchObject({ status: 401, code: "bad-token" });
    for (const path of ["/api/session", "/api/me"]) {
      const { headers } = await site.send("DELETE", path, { token });
      expect(headers.get("set-cookie")).toMatch(/^parlour-session=; Max-Age=0;/);
    }
  });
});

test("an export has the first visit, and of an open game only the player's own moves", async () => {
  const [ada, bob] = await site.players(2);
  const { id } = await ada.createMatch({ game: "mastermind", seats: [ME, OPEN] });
  await bob.join(id);
  await play(ada, await ada.match(id), { type: "set-code", code: "FEED" });
  await play(bob, await bob.match(id), { type: "guess", code: "ABCD" });

  const data = await bob.exportData();
  expect(Date.parse(data.firstVisit)).toBeLessThanOrEqual(bob.serverNow());
  expect(data.matches[0].moves).toMatchObject([{ seat: 1, move: { code: "ABCD" } }]);
  expect(JSON.stringify(data)).not.toContain("FEED");
});

test("an export holds every match, and the seed of none that is still open", async () => {
  const ada = await site.player();
  const finished = await playToEnd([ada], await startSolo(ada, "adagrams"));
  for (let count = 0; count < 11; count++) await startSolo(ada, "yahtzee");
  await ada.createLeague("Family");

  const data = await ada.exportData();
  expect(data.matches).toHaveLength(12);
  expect(data.matches.flatMap(({ record }) => record ?? [])).toEqual([
    await ada.record(finished.id),
  ]);
  expect(data.standings).toMatchObject([{ board: "adagrams/all-time", matchId: finished.id }]);
  expect(data.leagues).toMatchObject([{ name: "Family" }]);
});

test("a deleted player leaves every board, league and match", async () => {
  const [ada, bob] = [await site.player("Ada"), await site.player("Bob")];
  const code = await ada.newRecoveryCode();
  const solo = await playToEnd([ada], await startSolo(ada, "adagrams"));
  const shared = await resign(
    ada,
    await ada.createMatch({ game: "yahtzee", seats: [ME, { kind: "me", name: "Gran" }] }),
  );
  const playing = await bob.join(
    (await ada.createMatch({ game: "yahtzee", seats: [ME, OPEN] })).id,
  );
  const hosted = await ada.createMatch({ game: "yahtzee", seats: [ME, OPEN] });
  const visited = await ada.join(
    (await bob.createMatch({ game: "yahtzee", seats: [ME, OPEN, OPEN] })).id,
  );
  const league = await bob.joinLeague((await ada.createLeague("Family")).id);
  const { total } = await bob.leaderboard("adagrams", "all-time");

  await ada.deleteMe();

  await expectRefusal(ada.me(), 401, "player-deleted");
  await expect(ada.deleteMe()).resolves.toBeUndefined();
  await expectRefusal(site.visitor().recover(code), 404);
  expect(await bob.placing("adagrams", "all-time", ada.id)).toBeNull();
  const board = await bob.leaderboard("adagrams", "all-time", 99);
  expect([board.total, board.entries.length]).toEqual([total - 1, total - 1]);
  expect((await bob.record(solo.id)).seats).toEqual([{ kind: "human", name: null }]);
  expect((await bob.match(shared.id)).seats.map(({ name }) => name)).toEqual([null, null]);
  expect((await bob.match(playing.id)).status).toMatchObject({ winners: [1], reason: "resigned" });
  expect((await bob.match(hosted.id)).status).toMatchObject({ reason: "cancelled" });
  expect((await bob.match(visited.id)).seats.map(({ kind }) => kind)).toEqual([
    "human",
    "open",
    "open",
  ]);
  expect(await bob.league(league.id)).toMatchObject({
    founderId: bob.id,
    week: [{ player: { id: bob.id } }],
  });
});

describe("a first match", () => {
  test("comes with a new player, whose token plays it", async () => {
    const { player, token, match } = await site.visitor().createFirstMatch({
      game: "yahtzee",
      seats: [ME],
    });
    const ada = site.visitor(token);
    expect(await ada.me()).toEqual(player);
    expect(match).toMatchObject({
      ranked: true,
      seat: 0,
      seats: [{ name: player.name, mine: true }],
    });
    expect((await ada.openMatches()).map(({ id }) => id)).toEqual([match.id]);
    expect((await resign(ada, match)).status.phase).toBe("over");
  });

  test("is refused as any match is", async () => {
    const asked = site.visitor().createFirstMatch({ game: "yahtzee", seats: [OPEN] });
    await expect(asked).rejects.toMatchObject({ code: "bad-seating" });
  });
});

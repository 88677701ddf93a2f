import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { matchSchema } from "#api/matches/schemas.ts";
import { GAME_IDS, range, verifyRecord } from "#rules";
import {
  EASY_BOT,
  ME,
  play,
  playToEnd,
  requestFor,
  resign,
  startSolo,
} from "#test/support/players.ts";
import { expectRefusal, useServer } from "./support.ts";

const site = useServer();

const ROLL = { type: "roll", keep: [] };

describe.each(GAME_IDS)("%s", (game) => {
  test("is played to its end, and its record checks out", async () => {
    const ada = await site.player("Ada");
    const start = await startSolo(ada, game);
    expect(v.safeParse(matchSchema, start).issues).toBeUndefined();
    expect(start).toMatchObject({ game, ranked: true, seat: 0, hints: false });
    await expectRefusal(ada.record(start.id), 409, "match-not-over");

    const end = await playToEnd([ada], start);
    const record = await site.visitor().record(end.id);
    expect(record.commitment).toBe(start.commitment);
    expect(end.status).toEqual({ phase: "over", ...record.result });
    expect(verifyRecord(record)).toEqual({ ok: true, value: record.result });
    expect(JSON.stringify([start, end])).not.toContain(record.seed);
  });

  test("takes a bot in the first seat", async () => {
    const ada = await site.player();
    const match = await ada.createMatch({ game, seats: [EASY_BOT, ME], practice: true });
    expect(match).toMatchObject({ seat: 1, ranked: false, hints: true, status: { toMove: [1] } });
    expect(match.seats[0]).toEqual({ kind: "bot", level: "easy", name: "Easy bot", mine: false });
  });
});

describe("making a match", () => {
  test.each([
    ["no seat of one's own", { seats: [EASY_BOT] }, "bad-seating"],
    ["nine seats", { seats: range(9).map(() => ME) }, "bad-seating"],
    [
      "too many seats, before their names",
      { seats: range(9).map(() => ({ ...ME, name: "" })) },
      "bad-seating",
    ],
    ["an unknown option", { options: { dice: 6 } }, "bad-option"],
    [
      "a clock on a shared device",
      { seats: [ME, ME], secondsPerStep: 60 },
      "clock-on-shared-device",
    ],
    ["a clock of 9 s", { secondsPerStep: 9 }, "bad-request"],
    ["an empty name", { seats: [{ kind: "me", name: " " }] }, "name-empty"],
  ])("refuses %s", async (_, change, code) => {
    const ada = await site.player();
    await expectRefusal(startSolo(ada, "yahtzee", change), 422, code);
    expect((await ada.myMatches()).matches).toEqual([]);
  });

  test.each([
    [{ practice: true }, /Practice/],
    [{ options: { rounds: 1 } }, /standard options/],
    [{ seats: [ME, ME] }, /shared device/],
    [{ seats: [ME, EASY_BOT] }, /solo/],
  ])("says why %j is not ranked", async (change, reason) => {
    const match = await startSolo(await site.player(), "adagrams", change);
    expect(match).toMatchObject({ ranked: false, boards: [] });
    expect(match.unrankedBecause).toMatch(reason);
  });

  test("makes one match of a request that is sent many times, and another for another player", async () => {
    const [ada, bob] = await site.players(2);
    const request = { requestId: "the-same-id" };
    const copies = await Promise.all(range(5).map(() => startSolo(ada, "yahtzee", request)));
    expect(new Set(copies.map(({ id, commitment }) => id + commitment)).size).toBe(1);
    expect((await ada.myMatches()).matches).toHaveLength(1);
    expect((await startSolo(bob, "yahtzee", request)).id).not.toBe(copies[0].id);
  });

  test("shows the result of a board that is already won", async () => {
    const empty = [0, 0, 0, 0, 0, 0, 0];
    const board = [empty, empty, empty, empty, [2, 2, 2, 0, 0, 0, 0], [1, 1, 1, 1, 0, 0, 0]];
    const match = await startSolo(await site.player(), "connect-four", { options: { board } });
    expect(match).toMatchObject({ ranked: false, status: { phase: "over", winners: [0] } });
  });
});

describe("a move", () => {
  test("counts once when eight copies come together", async () => {
    const ada = await site.player();
    const match = await startSolo(ada, "yahtzee");
    const request = requestFor(match, ROLL);
    const answers = await Promise.all(range(8).map(() => ada.move(match.id, request)));
    expect(answers[0]).toMatchObject({ version: match.version + 1, view: { rollsLeft: 2 } });
    for (const answer of answers) expect(answer).toEqual(answers[0]);
  });

  test("wins alone among eight different ones at one step", async () => {
    const ada = await site.player();
    const match = await startSolo(ada, "yahtzee");
    const answers = await Promise.allSettled(range(8).map(() => play(ada, match, ROLL)));
    const statuses = answers.map((answer) =>
      answer.status === "rejected" ? answer.reason.status : 200,
    );
    expect(statuses.sort()).toEqual([200, ...range(7).map(() => 409)]);
    expect((await ada.match(match.id)).view).toMatchObject({ rollsLeft: 2 });
  });

  test("can be repeated after the end, but its id can't serve for another", async () => {
    const ada = await site.player();
    const match = await startSolo(ada, "yahtzee");
    const request = requestFor(match, ROLL);
    const end = await resign(ada, await ada.move(match.id, request));
    expect(await ada.move(match.id, request)).toEqual(end);
    await expectRefusal(
      ada.move(match.id, { ...request, move: { type: "resign" } }),
      409,
      "move-id-used",
    );
    await expectRefusal(play(ada, end, ROLL), 409, "match-over");
  });

  test.each([
    [{ type: "guess", code: "ABCDE" }, 422],
    [{ type: "guess", code: 7 }, 400],
    [{ type: "guess" }, 400],
    [{ type: "timeout" }, 422],
  ])("%j gets %i, and changes nothing", async (move, status) => {
    const ada = await site.player();
    const match = await startSolo(ada, "mastermind");
    await expectRefusal(play(ada, match, move), status);
    expect(await ada.match(match.id)).toEqual(match);
  });

  test("is checked against the dictionary", async () => {
    const ada = await site.player();
    const match = await startSolo(ada, "adagrams");
    const word = (match.view as { hand: string[] }).hand.toSorted().join("");
    await expectRefusal(play(ada, match, { type: "word", word }), 422);
  });

  test("is only for the seat's own player", async () => {
    const [ada, bob] = await site.players(2);
    const match = await startSolo(ada, "connect-four");
    const drop = requestFor(match, { type: "drop", column: 4 });
    await expectRefusal(bob.move(match.id, drop), 403, "not-your-seat");
    await expectRefusal(ada.move(match.id, { ...drop, seat: 1 }), 403, "not-your-seat");
    await expectRefusal(ada.move(match.id, drop, 1), 403, "not-your-seat");
    await expectRefusal(site.visitor().move(match.id, drop), 401);
    expect(await ada.match(match.id)).toEqual(match);
  });
});

describe("reading a match", () => {
  test("shows a code only to the seat that set it", async () => {
    const [ada, bob] = await site.players(2);
    const seats = [{ kind: "me", name: "Mum" } as const, ME];
    const start = await ada.createMatch({ game: "mastermind", seats });
    expect(start.seats.map(({ name }) => name)).toEqual(["Mum", "Player 2"]);

    const set = await play(ada, start, { type: "set-code", code: "FACE" });
    expect(set).toMatchObject({ seat: 1, view: { secret: null } });
    expect(await ada.match(start.id, 0)).toMatchObject({ seat: 0, view: { secret: "FACE" } });
    for (const spectator of [bob, site.visitor()]) {
      expect(await spectator.match(start.id)).toMatchObject({ seat: null, view: { secret: null } });
      await expectRefusal(spectator.match(start.id, 0), 403, "not-your-seat");
    }
  });

  test("gives 304 until it changes", async () => {
    const ada = await site.player();
    const match = await startSolo(ada, "yahtzee");
    const read = (etag = "") =>
      site.send("GET", `/api/matches/${match.id}`, {
        token: ada.token,
        headers: { "if-none-match": etag },
      });
    const etag = (await read()).headers.get("etag")!;
    expect((await read(etag)).status).toBe(304);
    expect((await read(`"other", W/${etag}`)).status).toBe(304);
    await play(ada, match, ROLL);
    expect((await read(etag)).status).toBe(200);
  });

  test("resumes after a restart", async () => {
    const ada = await site.player();
    const rolled = await play(ada, await startSolo(ada, "yahtzee"), ROLL);
    await site.restart();
    await expect.poll(() => ada.match(rolled.id)).toEqual(rolled);
  });

  test("lists a player's matches newest first, a page at a time", async () => {
    const ada = await site.player();
    const made = [];
    while (made.length < 23) made.push(await startSolo(ada, "mastermind"));
    await resign(ada, made[0]);

    const first = await ada.myMatches();
    const second = await ada.myMatches(first.cursor!);
    expect([first.matches.length, second.cursor]).toEqual([20, null]);
    const listed = [...first.matches, ...second.matches];
    expect(listed.map(({ createdAt }) => createdAt)).toEqual(
      made.map(({ createdAt }) => createdAt).reverse(),
    );
    expect(new Set(listed.map(({ id }) => id)).size).toBe(23);
    expect(await ada.openMatches()).toHaveLength(22);
    await expectRefusal(ada.myMatches("nonsense"), 400, "bad-cursor");
  });
});

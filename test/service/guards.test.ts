import { describe, expect, test } from "vitest";
import { MAX_MATCHES_OF_A_SOCKET } from "#api";
import { RATE_LIMITS } from "#functions/platform/rate-limits.ts";
import { MAX_WATCHERS_OF_A_MATCH, watch } from "#functions/platform/watchers.ts";
import { HOUR } from "#functions/base/time.ts";
import { range } from "#rules";
import { ME, OPEN, play, playToEnd, startSolo } from "#test/support/players.ts";
import { expectRefusal, openSocket } from "../api/support.ts";
import { everyItem, serviceFor } from "./support.ts";

const ROLL = { type: "roll", keep: [] };

describe("rate limits", () => {
  const limited = () => serviceFor("2026-12-25T12:45:00Z", { rateLimits: true });

  test("let a class of 60 in from one address, but not 500, whatever headers they send", async () => {
    const service = await limited();
    const signUp = (index) =>
      fetch(`${service.url}/api/players`, {
        method: "POST",
        headers: {
          "cloudfront-viewer-address": `10.0.${index}:1`,
          "x-forwarded-for": `10.0.${index}`,
        },
      });
    const statuses = [];
    while (statuses.length < 500) {
      statuses.push(
        ...(await Promise.all(
          range(20).map(async (index) => (await signUp(`${statuses.length}.${index}`)).status),
        )),
      );
    }
    expect(statuses.slice(0, 60)).toEqual(Array(60).fill(201));
    expect(statuses.filter((status) => status === 201)).toHaveLength(RATE_LIMITS.players.perHour);
    await expect(service.player()).rejects.toMatchObject({
      status: 429,
      retryAfterSeconds: 900,
      message: expect.stringContaining("15 minutes"),
    });

    service.passTime(HOUR / 4);
    expect((await signUp(0)).status).toBe(201);
    expect(JSON.stringify(await everyItem(service))).not.toContain("127.0.0.1");
  });

  test("bound one player's new matches, and nobody else's", async () => {
    const service = await limited();
    const [ada, bob] = [await service.player(), await service.player()];
    for (let count = 0; count < RATE_LIMITS.matches.perHour; count++)
      await startSolo(ada, "yahtzee");
    await expectRefusal(startSolo(ada, "yahtzee"), 429, "rate-limited");
    await expectRefusal(ada.quickMatch("connect-four"), 429, "rate-limited");
    expect((await startSolo(bob, "yahtzee")).seat).toBe(0);
  });

  test("count no recovery code that is right, or of the wrong length", async () => {
    const ada = await (await limited()).player();
    const code = await ada.newRecoveryCode();
    for (let count = 0; count <= RATE_LIMITS.recoveries.perHour; count++) {
      await expectRefusal(ada.recover(code.slice(1)), 422);
      expect((await ada.recover(code)).player.id).toBe(ada.id);
    }
  });

  test("bound guesses at a recovery code", async () => {
    const ada = await (await limited()).player();
    const code = await ada.newRecoveryCode();
    for (let count = 0; count < RATE_LIMITS.recoveries.perHour; count++)
      await expectRefusal(ada.recover("0".repeat(20)), 404);
    await expectRefusal(ada.recover(code), 429, "rate-limited");
  });
});

describe("the socket", () => {
  async function lobbies(count) {
    const service = await serviceFor();
    const [ada, bob] = [await service.player(), await service.player()];
    const made = await Promise.all(
      range(count).map(() => ada.createMatch({ game: "yahtzee", seats: [ME, OPEN] })),
    );
    const watchersOf = async (id) =>
      (await service.store.get({ pk: `watchers#${id}`, sk: "watching" }))?.data.ids ?? [];
    return { service, ada, bob, ids: made.map(({ id }) => id), watchersOf };
  }

  test("keeps a match's newest watchers, and drops those that the gateway says are gone", async () => {
    const {
      service,
      bob,
      ids: [id],
      watchersOf,
    } = await lobbies(1);
    for (const index of range(MAX_WATCHERS_OF_A_MATCH))
      await watch(service.services, `closed-${index}`, id);
    const socket = await openSocket(service.url);
    await socket.watch(id);
    expect(await watchersOf(id)).toHaveLength(MAX_WATCHERS_OF_A_MATCH);

    const { version } = await bob.join(id);
    await expect.poll(() => socket.heard.at(-1)).toEqual({ matchId: id, version });
    await expect.poll(() => watchersOf(id)).toHaveLength(1);
  });

  test("keeps a socket's newest matches, and forgets them when it closes", async () => {
    const { service, ids, watchersOf } = await lobbies(MAX_MATCHES_OF_A_SOCKET + 1);
    const socket = await openSocket(service.url);
    for (const id of ids) await socket.watch(id);
    const counts = async () => (await Promise.all(ids.map(watchersOf))).map(({ length }) => length);
    expect(await counts()).toEqual([0, ...Array(MAX_MATCHES_OF_A_SOCKET).fill(1)]);
    await socket.close();
    await expect.poll(counts, { timeout: 20_000 }).toEqual(ids.map(() => 0));
  });

  test.each([
    ["fails", () => Promise.reject(new Error("Injected by a test."))],
    ["never answers", () => new Promise(() => {})],
  ])("fails no move when the gateway %s", async (_, post) => {
    const {
      service,
      ada,
      bob,
      ids: [id],
    } = await lobbies(1);
    await bob.join(id);
    await watch(service.services, "someone", id);
    service.services.sockets.post = post;
    expect((await play(ada, await ada.match(id), ROLL)).view).toMatchObject({ rollsLeft: 2 });
  });
});

test("logs name their request, and hold no token, seed, address or link, even after a failure", async () => {
  const service = await serviceFor();
  const ada = await service.player();
  const code = await ada.newRecoveryCode();
  const { id } = await playToEnd([ada], await startSolo(ada, "adagrams"));
  const down = () => Promise.reject(new Error("Injected by a test."));
  await expect(service.during("calls", down, () => ada.match(id))).rejects.toMatchObject({
    status: 503,
    retryAfterSeconds: 1,
  });

  expect(service.lines.at(-2)).toMatchObject({
    level: "ERROR",
    error: { cause: { message: "Injected by a test." } },
  });
  expect(service.lines.at(-1)).toMatchObject({
    route: "match",
    status: 503,
    requestId: service.lines.at(-2).requestId,
  });
  const { seed } = await ada.record(id);
  for (const secret of [ada.token.split(".")[1], code, seed, id, "127.0.0.1"]) {
    expect(JSON.stringify(service.lines)).not.toContain(secret);
  }
  for (const secret of [ada.token.split(".")[1], code.replaceAll("-", "")]) {
    expect(JSON.stringify(await everyItem(service))).not.toContain(secret);
  }
});

test("a solo move in mid-game is two reads and one write, which leaves the indexes alone", async () => {
  const service = await serviceFor();
  const ada = await service.player();
  const match = await startSolo(ada, "yahtzee");
  const { dueAt } = await service.stored(match.id);
  service.passTime(HOUR);
  // Read once in two seconds, for all requests.
  await service.services.pauses();
  const calls = await service.record(() => play(ada, match, ROLL));
  expect(calls.map(({ action }) => action)).toEqual(["GetItem", "GetItem", "PutItem"]);
  expect((await service.stored(match.id)).dueAt).toBe(dueAt);
});

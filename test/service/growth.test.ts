// No request may cost more because a site is large, or a player has been here long.
import { describe, expect, test } from "vitest";
import { PATH_PARAMETER } from "#api/transport.ts";
import { ROUTES } from "#api/routes.ts";
import { createClient } from "#api";
import { erasePlayer, ITEMS_A_REQUEST, ITEMS_A_SWEEP } from "#functions/account/erase.ts";
import { randomId } from "#functions/base/ids.ts";
import { DAY, HOUR, SECOND } from "#functions/base/time.ts";
import { markDeleted, playerItem } from "#functions/players/player.ts";
import { GAME_IDS } from "#rules";
import { inTemporaryFolder } from "#test/support/child-server.ts";
import { inBulk, openGames, storeActionsDuring, veteran, workOf } from "#test/support/growth.ts";
import { startService, type Service } from "#test/support/service.ts";
import { expectRefusal } from "../api/support.ts";
import { everyItem, serviceFor } from "./support.ts";

describe("a local server gives the time back without visiting its matches", () => {
  const timeLeft = async ({ url, now }: Service, id: string) =>
    Date.parse((await createClient({ baseUrl: url }).match(id)).status.deadline) - now();

  test("when it starts", async () => {
    const actionsWith = (open: number) =>
      inTemporaryFolder(async (data) => {
        let service = await startService("2026-12-25T20:00:00Z", { data });
        const { match } = await openGames(service, open);
        await service.close();
        const actions = await storeActionsDuring(async () => {
          service = await startService("2026-12-26T08:00:00Z", { data });
          expect(await timeLeft(service, match.id)).toBe(HOUR);
        }).finally(() => service.close());
        return actions.sort();
      });
    expect(await actionsWith(100)).toEqual(await actionsWith(2));
  });

  test("when it wakes", () =>
    inTemporaryFolder(async (data) => {
      const service = await startService(undefined, { data, sweepEveryMs: HOUR });
      try {
        const { match } = await openGames(service, 100);
        const calls = await service.record(async () => {
          service.passTime(12 * HOUR);
          expect(await timeLeft(service, match.id)).toBe(HOUR);
        });
        const matches = JSON.stringify(calls).match(/"match#[\w-]+/g);
        expect(new Set(matches)).toEqual(new Set([`"match#${match.id}`]));
      } finally {
        await service.close();
      }
    }));
});

test("reading costs the same with twice the history", async () => {
  // The first may read up to 500 open matches.
  const growing = ["rankedMatches", "exportData"];

  async function costsAt(size: number) {
    const service = await serviceFor();
    const { player, league, finished } = await veteran(service, size);
    const ids = {
      matches: finished.id,
      leagues: league.id,
      leaderboards: player.id,
      challenges: (await player.myChallenges())[0]!.id,
      parties: (await player.createParty()).id,
    };
    const costs = {};
    for (const [name, { endpoint }] of Object.entries(ROUTES)) {
      const [method, pattern] = endpoint.split(" ");
      if (method !== "GET" || growing.includes(name)) continue;
      const values = { id: ids[pattern.split("/")[2]], game: "mastermind", period: "today" };
      const path = pattern.replace(PATH_PARAMETER, (_, key) => values[key]);
      const headers = { authorization: `Bearer ${player.token}` };
      costs[name] = await workOf(service, async () =>
        expect((await fetch(service.url + path, { headers })).status, path).toBe(200),
      );
    }
    return { ...costs, setListing: await workOf(service, () => player.setUnlisted(true)) };
  }
  // Both are more than the longest page.
  expect(await costsAt(210)).toEqual(await costsAt(105));
}, 180_000);

describe("the list of challenges", () => {
  async function sender(count: number) {
    const service = await serviceFor();
    const ada = await service.player();
    const sent: string[] = [];
    const send = async () => {
      service.passTime(SECOND);
      sent.unshift((await ada.createChallenge({ game: "mastermind" })).id);
    };
    while (sent.length < count) await send();
    const listed = async () => (await ada.myChallenges()).map(({ id }) => id);
    const forgetCopy = () => service.store.remove(playerItem("latest-challenges")(ada.id));
    return { service, ada, sent, send, listed, forgetCopy };
  }

  test("has the latest ten, until they expire", async () => {
    const { service, sent, send, listed } = await sender(12);
    expect(await listed()).toEqual(sent.slice(0, 10));
    service.passTime(30 * DAY);
    await send();
    service.passTime(8 * DAY);
    expect(await listed()).toEqual([sent[0]]);
  });

  test("has those that an earlier release stored, and reads them all only once", async () => {
    const { service, sent, send, listed, forgetCopy } = await sender(12);
    const usual = await workOf(service, listed);
    await forgetCopy();
    expect(await listed()).toEqual(sent.slice(0, 10));
    expect(await workOf(service, listed)).toEqual(usual);

    await forgetCopy();
    await send();
    expect(await listed()).toEqual(sent.slice(0, 10));
  });

  test("loses none of several that are opened at once", async () => {
    const { service, sent } = await sender(6);
    const bob = await service.player();
    await Promise.all(sent.map((id) => bob.challenge(id)));
    expect((await bob.myChallenges()).map(({ id }) => id)).toEqual(sent);
  });
});

describe("deleting a player with a long history", { timeout: 180_000 }, () => {
  test("costs the same at any size", async () => {
    async function costAt(size: number) {
      const service = await serviceFor();
      const { player } = await veteran(service, size);
      return (await workOf(service, player.deleteMe)).calls;
    }
    expect(await costAt(4 * ITEMS_A_REQUEST)).toBe(await costAt(2 * ITEMS_A_REQUEST));
  });

  test("takes them from view at once, and the sweeper erases the rest by instalments", async () => {
    const service = await serviceFor();
    const { player, bob, league, finished, open } = await veteran(service, ITEMS_A_REQUEST + 5);
    await bob.joinLeague(league.id);
    const code = await player.newRecoveryCode();
    await inBulk(service, ITEMS_A_SWEEP, (store) =>
      store.put(playerItem(`daily#${randomId()}`)(player.id), {}),
    );
    const ownItems = async () =>
      (await everyItem(service)).filter(({ pk }) => pk.S === `player#${player.id}`);

    await player.deleteMe();
    await expectRefusal(player.me(), 401, "player-deleted");
    await expect(bob.recover(code)).rejects.toMatchObject({ code: "no-such-recovery-code" });
    expect(await bob.league(league.id)).toMatchObject({ founderId: bob.id });
    for (const { id } of [finished, open]) expect((await bob.match(id)).seats[0].name).toBeNull();
    for (const game of GAME_IDS)
      for (const period of ["today", "yesterday", "all-time"] as const) {
        const { entries, total } = await bob.leaderboard(game, period);
        expect(entries.filter((entry) => entry.player.id !== bob.id)).toEqual([]);
        expect(total).toBe(entries.length);
      }

    const before = await ownItems();
    service.passTime(60 * SECOND);
    await service.sweep();
    expect(await ownItems()).toHaveLength(before.length - ITEMS_A_SWEEP);

    service.passTime(60 * SECOND);
    await service.sweep();
    expect(await ownItems()).toMatchObject([{ data: { S: expect.stringContaining("true") } }]);
    expect(JSON.stringify(await service.stored(finished.id))).not.toContain("Lovelace");
    expect((await bob.match(open.id)).status.phase).toBe("over");
    expect(await service.due()).toEqual([]);
  });

  test("does not set off the alarm for a sweeper that is behind", async () => {
    const service = await serviceFor();
    const { id } = await service.player();
    await service.store.put(playerItem("streak")(id), []);
    await markDeleted(service.store, id, service.now());
    service.passTime(HOUR);
    await erasePlayer(service.services, id, { items: ITEMS_A_SWEEP, hasTime: () => false });
    expect(await service.due()).toMatchObject([{ pk: `player#${id}`, dueAt: service.now() }]);
  });
});

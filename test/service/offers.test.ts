import { expect, test } from "vitest";
import { createClient, OFFERS } from "#api";
import { DAY } from "#functions/base/time.ts";
import { NOTICE_DELAY } from "#functions/matches/notices.ts";
import { GAME_IDS, range } from "#rules";
import { unitsOf } from "#test/support/meter.ts";
import { playToEnd, resign } from "#test/support/players.ts";
import { startPushService } from "#test/support/push-service.ts";
import { expectRefusal } from "../api/support.ts";
import { everyItem, serviceFor } from "./support.ts";

const GAME = "yahtzee";
const TAKE = { ifNone: "refuse" } as const;

async function quietSite(options = {}) {
  const service = await serviceFor(undefined, options);
  const [ada, bob, cy] = await Promise.all(
    ["Ada", "Bob", "Cy"].map((name) => service.player(name)),
  );
  const visitor = createClient({ baseUrl: service.url });
  return {
    service,
    ada,
    bob,
    cy,
    visitor,
    onOffer: async () => (await visitor.openOffers()).games,
  };
}

test.each(GAME_IDS)(
  "an offer of %s is taken by the next who asks, and played out",
  async (game) => {
    const { ada, bob, onOffer } = await quietSite();
    const offer = await ada.offer(game);
    expect(offer.status).toEqual({ phase: "waiting", expiresAt: "2026-12-28T12:00:00.000Z" });
    expect(await ada.offer(game)).toEqual(offer);
    expect(await ada.openMatches()).toMatchObject([{ id: offer.id, origin: "offer" }]);
    expect(await onOffer()).toEqual([game]);

    const taken = await bob.offer(game);
    expect(taken).toMatchObject({
      id: offer.id,
      status: { phase: "playing" },
      secondsPerStep: 86_400,
      ranked: false,
      hints: false,
    });
    expect(await onOffer()).toEqual([]);
    expect(await playToEnd([ada, bob], taken)).toMatchObject({ boards: [] });
  },
);

test("a push tells the player who left it", async () => {
  const { postPush, newDevice } = await startPushService();
  const { service, ada, bob } = await quietSite({ postPush });
  const phone = newDevice();
  await ada.subscribe({ ...phone.subscription, games: true, reminder: null });
  const { id } = await ada.offer(GAME);
  service.passTime(2 * DAY);
  await bob.offer(GAME);
  service.passTime(NOTICE_DELAY);
  await service.sweep();
  expect(phone.posts).toMatchObject([
    { message: { kind: "started", matchId: id, names: ["Bob"] } },
  ]);
});

test("of many who would take it at once, exactly one does", async () => {
  const { service, ada } = await quietSite();
  const crowd = await Promise.all(range(8).map(() => service.player()));
  await ada.offer(GAME);
  const answers = await Promise.all(
    crowd.map((player) =>
      player.offer(GAME, TAKE).then(
        ({ status }) => status.phase,
        ({ code }) => code,
      ),
    ),
  );
  expect(answers.toSorted()).toEqual([...range(7).map(() => "no-open-offer"), "playing"]);
  const lists = await Promise.all(crowd.map((player) => player.openMatches()));
  expect(lists.flat()).toHaveLength(1);
});

test("a class that asks at once is paired off", async () => {
  const { service, onOffer } = await quietSite();
  const crowd = await Promise.all(range(30).map(() => service.player()));
  const matches = await Promise.all(crowd.map((player) => player.offer(GAME)));
  expect(new Set(matches.map(({ id }) => id)).size).toBe(15);
  expect(await onOffer()).toEqual([]);
  for (const player of crowd) expect((await player.myMatches()).matches).toHaveLength(1);
});

test("two tabs leave one offer, and a request that is sent again takes one", async () => {
  const { ada, bob, onOffer } = await quietSite();
  const [first, second] = await Promise.all([ada.offer(GAME), ada.offer(GAME)]);
  expect(second).toMatchObject({ id: first.id, status: { phase: "waiting" } });
  expect(await ada.openMatches()).toHaveLength(1);
  const request = { requestId: "the-same-request" };
  expect(await bob.offer(GAME, request)).toEqual(await bob.offer(GAME, request));
  expect(await onOffer()).toEqual([]);
});

test.each([
  ["is withdrawn", ({ ada }, id) => ada.cancel(id)],
  ["expires", ({ service }) => service.passTime(OFFERS.openForDays * DAY)],
  ["loses its player", ({ ada }) => ada.deleteMe()],
])("an offer that %s can't be taken", async (_, end) => {
  const site = await quietSite();
  const { id } = await site.ada.offer(GAME);
  await end(site, id);
  expect(await site.onOffer()).toEqual([]);
  await expectRefusal(site.bob.offer(GAME, TAKE), 409, "no-open-offer");
  expect(await site.bob.offer(GAME)).toMatchObject({ isHost: true, status: { phase: "waiting" } });
});

test("a withdrawn offer is not in the history, and its id is never used again", async () => {
  const { service, ada, bob } = await quietSite();
  const { id } = await ada.offer(GAME);
  await ada.cancel(id);
  expect((await ada.myMatches()).matches).toEqual([]);
  service.passTime(100 * DAY);
  expect((await bob.offer(GAME)).id).not.toBe(id);
});

test("a deleted player's offers leave nothing under their key", async () => {
  const { service, ada } = await quietSite();
  await ada.offer(GAME);
  await ada.deleteMe();
  const own = (await everyItem(service)).filter(({ pk }) => pk.S.includes(ada.id));
  expect(own.map(({ sk }) => sk.S)).toEqual(["player"]);
});

test("a player has five at a time, counting the games that came of them", async () => {
  const { ada, bob, cy } = await quietSite();
  const games = [];
  for (let count = 0; count < OFFERS.mostAtOnce; count++) {
    await ada.offer(GAME);
    games.push(await bob.offer(GAME));
  }
  await expectRefusal(ada.offer("mastermind"), 409, "too-many-offers");
  await cy.offer(GAME);
  await expectRefusal(bob.offer(GAME), 409, "too-many-offers");
  await resign(bob, games[0]);
  expect((await bob.offer(GAME)).status.phase).toBe("playing");
});

test("neither a live search nor a link takes an offer", async () => {
  const { ada, bob } = await quietSite();
  const { id } = await ada.offer("connect-four");
  expect(await bob.searchers("connect-four")).toEqual({ waiting: 0 });
  expect(await bob.quickMatch("connect-four")).toMatchObject({ isHost: true, secondsPerStep: 60 });
  await expectRefusal(bob.join(id), 409, "quick-match-only");
});

test("only their opponent sees the name of a player who keeps off the boards", async () => {
  const { ada, bob, visitor } = await quietSite();
  await ada.setUnlisted(true);
  const { id } = await ada.offer(GAME);
  expect((await bob.offer(GAME)).seats).toMatchObject([{ name: "Ada" }, { name: "Bob" }]);
  expect((await visitor.match(id)).seats).toMatchObject([{ name: null }, { name: "Bob" }]);
});

test("the list of offers takes two reads and no write", async () => {
  const { service, ada, onOffer } = await quietSite();
  for (const game of GAME_IDS) await ada.offer(game);
  service.passTime(OFFERS.openForDays * DAY);
  await onOffer();
  const { calls } = await unitsOf(service, onOffer);
  expect(calls).toEqual(["BatchGetItem", "BatchGetItem"]);
});

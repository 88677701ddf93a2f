// Games that are cut short, people who go at the wrong moment, and hosts who fall silent.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DAY, SECOND } from "#functions/base/time.ts";
import { decodeRow } from "#functions/store/codec.ts";
import { range, verifyRecord } from "#rules";
import { play, startSolo } from "#test/support/players.ts";
import { startService, type Service } from "#test/support/service.ts";
import { itemsAsText, partyOf, refused, scores } from "./party-support.ts";
import { serviceFor, solveIn } from "./support.ts";

let service: Service;
beforeAll(async () => void (service = await startService()));
afterAll(() => service.close());

const TABLE = { game: "yahtzee", together: true };

async function fill(player, match, category) {
  const rolled = await play(player, match, { type: "roll", keep: [] });
  return play(player, rolled, { type: "score", category });
}

const CLOSINGS = {
  "closing the game": (host, id) => host.closePartyGame(id),
  "ending the evening": (host, id) => host.changeParty(id, { ended: true }),
};

describe.each(Object.entries(CLOSINGS))("%s", (_, close) => {
  test("on the leader's turn gives it to the leader", async () => {
    const { id, people, matchOf } = await partyOf(service, "Ada", "Bob");
    const [ada, bob] = people;
    await ada.startPartyGame(id, TABLE);
    await fill(ada, await matchOf(ada), "chance");
    // Five ones, once in 7,776 throws, would only tie.
    expect((await fill(bob, await matchOf(bob), "ones")).status.toMove).toEqual([0]);

    expect(scores(await close(ada, id))).toEqual(["Ada 2", "Bob 1"]);
    const match = await matchOf(ada);
    expect(match.status).toMatchObject({ winners: [0], reason: "closed" });
    expect(verifyRecord(await bob.record(match.id)).ok).toBe(true);
  });

  test.each([false, true])("scores the open round's words, with together: %s", async (together) => {
    const { id, people, matchOf } = await partyOf(service, "Ada", "Bob");
    const [ada, bob] = people;
    await ada.startPartyGame(id, { game: "adagrams", together, options: { dictionary: false } });
    const match = await matchOf(bob);
    const { view } = await play(bob, match, { type: "word", word: match.view.hand.join("") });
    expect((await close(ada, id)).round.contenders).toMatchObject([
      { player: { name: "Bob" }, score: view.words[0].score, result: { place: 1 } },
      { score: 0 },
    ]);
  });

  test("draws a game of Connect Four", async () => {
    const { id, people } = await partyOf(service, "Ada", "Bob");
    await people[0].startPartyGame(id, { game: "connect-four" });
    expect(scores(await close(people[0], id))).toEqual(["Ada 1.5", "Bob 1.5"]);
  });
});

test("the last one at a table wins on their phone, and in the party", async () => {
  const { id, people, matchOf } = await partyOf(service, "Ada", "Bob", "Cy");
  const [ada, bob, cy] = people;
  await ada.startPartyGame(id, TABLE);
  await fill(ada, await matchOf(ada), "chance");
  await fill(bob, await matchOf(bob), "chance");
  for (const player of [ada, bob]) await player.leaveParty(id, player.id);
  expect((await matchOf(cy)).status.winners).toEqual([2]);
  expect(scores(await cy.party(id))[0]).toBe("Cy 3");
});

describe.each([{ game: "mastermind" }, TABLE, { game: "connect-four" }])("as %j starts", (game) => {
  /** Does this after the game has been planned, and before it is stored. */
  async function startAcross(interruption) {
    const party = await partyOf(service, "Ada", "Bob");
    const [ada, bob] = party.people;
    let hasInterrupted = false;
    async function interrupt({ action, input, proceed }) {
      if (action === "PutItem" && input.Item.sk.S === "party" && !hasInterrupted) {
        hasInterrupted = true;
        await interruption(ada, bob, party.id);
      }
      return proceed();
    }
    await service.during("calls", interrupt, () => ada.startPartyGame(party.id, game));
    expect(hasInterrupted).toBe(true);
    return { ...party, ada, bob };
  }

  test.each([
    ["leaves", (ada, bob, id) => bob.leaveParty(id, bob.id)],
    ["is removed", (ada, bob, id) => ada.leaveParty(id, bob.id)],
  ])("someone who %s holds nobody up", async (_, go) => {
    const { id, ada, bob, solve } = await startAcross(go);
    expect(await bob.openMatches()).toEqual([]);
    if (game.game === "mastermind") await solve(ada, 1);
    expect((await ada.party(id)).round.isOver).toBe(true);
  });

  test("ending the evening leaves no game in play", async () => {
    const { id, people } = await partyOf(service, "Ada", "Bob");
    const [ada, bob] = people;
    let started;
    async function startFirst({ action, input, proceed }) {
      if (action === "PutItem" && decodeRow(input.Item).data.ended)
        await (started ??= ada.startPartyGame(id, game));
      return proceed();
    }
    const ended = await service.during("calls", startFirst, () =>
      ada.changeParty(id, { ended: true }),
    );
    expect(ended).toMatchObject({ ended: true, round: { number: 1, isOver: true } });
    expect(await bob.openMatches()).toEqual([]);
  });
});

test("a party that runs out of days closes its game as it stands", async () => {
  const own = await serviceFor();
  const { id, people, matchOf } = await partyOf(own, "Ada", "Bob");
  await people[0].startPartyGame(id, TABLE);
  await fill(people[0], await matchOf(people[0]), "chance");
  own.passTime(2 * DAY);
  expect(scores(await people[1].party(id))).toEqual(["Ada 2", "Bob 1"]);
});

test("a member may take over from a host who has been silent for two minutes", async () => {
  const own = await serviceFor();
  const { id, people } = await partyOf(own, "Ada", "Bob", "Cy");
  const [ada, bob, cy] = people;
  const takeOver = (player) => player.changeParty(id, { hostId: player.id });
  own.passTime(100 * SECOND);
  const { version } = await ada.party(id);
  own.passTime(119 * SECOND);
  expect(await bob.party(id)).toMatchObject({ version, mayTakeOver: false });
  await refused(takeOver(bob), "not-host");

  own.passTime(SECOND);
  const stranger = await own.player();
  expect((await stranger.party(id)).mayTakeOver).toBe(false);
  await refused(takeOver(stranger), "not-host");
  await refused(bob.changeParty(id, { hostId: bob.id, ended: true }), "not-host");
  expect((await bob.party(id)).mayTakeOver).toBe(true);
  expect((await takeOver(bob)).isHost).toBe(true);
  await refused(takeOver(cy), "not-host");
  expect(await ada.party(id)).toMatchObject({ me: "member", isHost: false });
});

test.each([true, false])(
  "a sole host who has left gives way to a newcomer (playing: %s)",
  async (playing) => {
    const [ada, bob] = await Promise.all(["Ada", "Bob"].map(service.player));
    const { id } = await ada.createParty({ playing });
    await ada.leaveParty(id, ada.id);
    expect((await bob.enterParty(id)).isHost).toBe(true);
    expect((await ada.enterParty(id)).isHost).toBe(false);
  },
);

test("a host can stop playing, and is then dealt nothing", async () => {
  const { id, people } = await partyOf(service, "Ada", "Bob");
  const [ada] = people;
  expect(await ada.changeParty(id, { playing: false })).toMatchObject({
    isHost: true,
    members: [{ player: { name: "Bob" } }],
  });
  expect((await ada.startPartyGame(id, { game: "yahtzee" })).round.contenders).toHaveLength(1);
});

test("a removed member can be let back in, to their points, and is erased if deleted", async () => {
  const own = await serviceFor();
  const { id, people, solve } = await partyOf(own, "Ada", "Bob", "Cy");
  const [ada, bob, cy] = people;
  await ada.startPartyGame(id, { game: "mastermind" });
  for (const [index, player] of people.entries()) await solve(player, 3 - index);
  await ada.party(id);
  for (const player of [bob, cy]) await ada.leaveParty(id, player.id);
  expect((await ada.changeParty(id, { locked: true })).removed).toMatchObject([
    { name: "Bob" },
    { name: "Cy" },
  ]);
  expect((await cy.party(id)).removed).toEqual([]);
  await refused(cy.changeParty(id, { readmit: cy.id }), "not-host");

  await ada.changeParty(id, { readmit: cy.id });
  await ada.changeParty(id, { readmit: cy.id });
  expect(scores(await cy.enterParty(id))).toEqual(["Cy 3", "Ada 1"]);
  await bob.deleteMe();
  expect(await itemsAsText(own, /^(party|names)#/)).not.toContain(bob.id);
});

test("a game's request, sent again after a later game, starts nothing", async () => {
  const { id, people } = await partyOf(service, "Ada");
  const [ada] = people;
  const requests = range(3).map((game) => ({ game: "yahtzee", requestId: `request-${game}` }));
  for (const request of requests) {
    await ada.startPartyGame(id, request);
    await ada.closePartyGame(id);
  }
  for (const request of requests)
    expect((await ada.startPartyGame(id, request)).round).toMatchObject({
      number: 3,
      isOver: true,
    });
});

test("a board that is already won is refused, for a party and for a challenge", async () => {
  const { id, people } = await partyOf(service, "Ada", "Bob");
  const [ada] = people;
  const board = [
    ...range(4).map(() => Array(7).fill(0)),
    [2, 2, 2, 0, 0, 0, 0],
    [1, 1, 1, 1, 0, 0, 0],
  ];
  const game = { game: "connect-four", options: { board } };
  await refused(ada.startPartyGame(id, game), "already-over");
  await refused(ada.createChallenge(game), "already-over");

  expect((await startSolo(ada, "connect-four", game)).status.winners).toEqual([0]);
  expect((await ada.stats()).games["connect-four"]).toMatchObject({ played: 0, against: {} });
});

describe("the name given to a party", () => {
  const win = async (player) => solveIn(service, player, await startSolo(player, "mastermind"), 1);
  const isOnBoard = async ({ id }) =>
    (await service.player()).placing("mastermind", "all-time", id).then(Boolean);

  test("stays off the boards until its player chooses", async () => {
    for (const player of (await partyOf(service, "Ada", "Bob")).people) {
      await win(player);
      expect(await isOnBoard(player)).toBe(false);
      expect(await player.profile()).toMatchObject({ unlisted: true, isListingUndecided: true });
      await player.setUnlisted(false);
      expect(await isOnBoard(player)).toBe(true);
      expect((await player.profile()).isListingUndecided).toBe(false);
    }
  });

  test("takes nobody off who is on them or has chosen to be, nor anyone who is refused", async () => {
    const { id, people } = await partyOf(service, "Ada");
    const [regular, willing, late] = await Promise.all(range(3).map(() => service.player()));
    await win(regular);
    await willing.setUnlisted(false);
    for (const player of [regular, willing]) await player.enterParty(id);
    await people[0].changeParty(id, { locked: true });
    await refused(late.enterParty(id), "party-locked");
    for (const player of [regular, willing, late])
      expect((await player.profile()).unlisted).toBe(false);
  });
});

import { afterAll, beforeAll, expect, test } from "vitest";
import { createClient, PARTY_CODE } from "#api";
import { setHidden } from "#functions/api/admin.ts";
import { DAY, SECOND } from "#functions/base/time.ts";
import { RATE_LIMITS, countUses } from "#functions/platform/rate-limits.ts";
import { range } from "#rules";
import { openSocket } from "#test/api/support.ts";
import { play, resign } from "#test/support/players.ts";
import { startService, type Service } from "#test/support/service.ts";
import { itemsAsText, partyOf, refused, scores } from "./party-support.ts";
import { everyItem, serviceFor } from "./support.ts";

let service: Service;
beforeAll(async () => void (service = await startService()));
afterAll(() => service.close());

test("a code is taken as people type it, and a host need not play", async () => {
  const [host, bob] = await Promise.all(["Host", "Bob"].map(service.player));
  const { id, code, members } = await host.createParty({ playing: false });
  expect(code).toMatch(new RegExp(`^[${PARTY_CODE.letters}]{6}$`));
  expect(members).toEqual([]);
  await refused(host.startPartyGame(id, { game: "yahtzee" }), "party-empty");
  expect((await bob.joinParty(code, { playing: false })).me).toBe("outsider");
  await bob.joinParty(` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)} `);
  await refused(bob.joinParty("123"), "no-such-party");
  await refused(bob.startPartyGame(id, { game: "yahtzee" }), "not-host");
  expect(await host.startPartyGame(id, { game: "yahtzee" })).toMatchObject({
    matchId: null,
    members: [{ player: { name: "Bob" }, points: 0 }],
  });
});

test("wrong codes stop the guesser, and never the class beside them", async () => {
  const own = await serviceFor(undefined, { rateLimits: true });
  const { code } = await partyOf(own, "Host");
  async function wrongTries() {
    const guesser = await own.player();
    for (let tries = 0; ; tries++) {
      const error = await guesser.joinParty("AAAAAA").catch((caught) => caught);
      if (error.code === "no-such-party") continue;
      await refused(guesser.joinParty(code), "rate-limited");
      return tries;
    }
  }
  expect(await wrongTries()).toBe(RATE_LIMITS.partyCodes.perHour);
  await countUses(own.services, "wrongPartyCodes", "127.0.0.1", 300);
  expect(await wrongTries()).toBe(3);

  const pupil = await own.player();
  await refused(pupil.joinParty("AAAAAA"), "no-such-party");
  expect((await pupil.joinParty(code)).me).toBe("member");
});

test("places earn points once, however many read the end at once", async () => {
  const { id, people, solve, matchOf } = await partyOf(service, "Ada", "Bob", "Cy");
  const [ada, bob, cy] = people;
  const game = { game: "mastermind", requestId: "the-same-request" };
  await Promise.all([ada.startPartyGame(id, game), ada.startPartyGame(id, game)]);
  await refused(ada.startPartyGame(id, { game: "yahtzee" }), "game-in-play");
  const first = await solve(ada, 2);
  await refused(bob.match(first.id), "deal-secret");
  expect(await matchOf(bob)).toMatchObject({ hints: false, ranked: false, partyId: id });
  await solve(bob, 2);
  await solve(cy, 1);

  for (const party of await Promise.all([...people, ...people].map((each) => each.party(id)))) {
    expect(scores(party)).toEqual(["Cy 3", "Ada 1.5", "Bob 1.5"]);
    expect(party.games).toEqual(["mastermind"]);
  }
  expect((await createClient({ baseUrl: service.url }).record(first.id)).deal.kind).toBe("shared");
});

test("a move notifies nobody, and a game's start and end notify everyone", async () => {
  const { id, people, matchOf, solve } = await partyOf(service, "Ada", "Bob");
  const [ada, bob] = people;
  const socket = await openSocket(service.url);
  const { version } = await socket.watch(id);
  await ada.startPartyGame(id, { game: "mastermind" });
  await solve(ada, 3);
  const { round } = await ada.party(id);
  expect(round.contenders).toMatchObject([
    { isDone: true, score: 3 },
    { isDone: false, progress: 0 },
  ]);
  await resign(bob, await matchOf(bob));
  await bob.party(id);
  await expect.poll(() => socket.heard.map((each) => each.version - version)).toEqual([0, 1, 2]);
  await socket.close();
});

test("people come late, leave and return, and keep their points", async () => {
  const { id, code, people, solve } = await partyOf(service, "Ada", "Bob");
  const [ada, bob] = people;
  const [cy, di] = await Promise.all(["Cy", "Di"].map(service.player));
  await ada.startPartyGame(id, { game: "mastermind" });
  await refused(cy.joinPartyGame(id), "not-in-party");
  await refused(cy.attempt((await cy.party(id)).round.challengeId), "members-only");
  expect((await cy.joinParty(code)).matchId).toBeNull();
  await di.enterParty(id);
  await cy.joinPartyGame(id);
  await solve(cy, 1);
  await solve(ada, 2);
  expect(await bob.leaveParty(id, bob.id)).toMatchObject({ me: "away", round: { isOver: true } });
  await refused(di.joinPartyGame(id), "too-late-for-game");

  await ada.changeParty(id, { locked: true });
  await refused((await service.player()).joinParty(code), "party-locked");
  expect(scores(await bob.joinParty(code))).toEqual(["Cy 3", "Ada 2", "Bob 1", "Di 0"]);
});

test("the host removes, hands over and ends the evening", async () => {
  const { id, code, people, solve } = await partyOf(service, "Ada", "Bob", "Cy");
  const [ada, bob, cy] = people;
  await ada.startPartyGame(id, { game: "mastermind" });
  await refused(bob.leaveParty(id, cy.id), "not-host");
  await ada.leaveParty(id, cy.id);
  await refused(cy.joinParty(code), "removed-from-party");
  await refused(ada.changeParty(id, { hostId: cy.id }), "not-in-party");
  await ada.changeParty(id, { hostId: bob.id });
  await ada.changeParty(id, { hostId: bob.id });
  await refused(ada.closePartyGame(id), "not-host");

  await solve(bob, 4);
  const ended = await bob.changeParty(id, { ended: true });
  expect([ended.ended, ...scores(ended)]).toEqual([true, "Bob 2", "Ada 1"]);
  await refused(bob.startPartyGame(id, { game: "yahtzee" }), "party-ended");
  await refused((await service.player()).joinParty(code), "party-ended");
});

test("a group shares a table, and the host closes it for one who has walked away", async () => {
  const { id, people, matchOf } = await partyOf(service, "Ada", "Bob", "Cy");
  const [ada, bob, cy] = people;
  await refused(ada.startPartyGame(id, { game: "mastermind", together: true }), "bad-seating");
  await ada.startPartyGame(id, { game: "yahtzee", together: true });
  const rolled = await play(ada, await matchOf(ada), { type: "roll", keep: [] });
  await play(ada, rolled, { type: "score", category: "chance" });
  expect((await cy.openMatches()).map((match) => match.id)).toEqual([rolled.id]);

  await ada.closePartyGame(id, { playerId: bob.id });
  expect((await matchOf(cy)).status.toMove).toEqual([2]);
  expect((await ada.closePartyGame(id, { number: 7 })).round.isOver).toBe(false);
  expect(scores(await ada.closePartyGame(id))).toEqual(["Ada 3", "Cy 2", "Bob 1"]);
});

test("in pairs, an odd one out gets a bot, and nobody has the same opponent twice", async () => {
  const { id, people, matchOf } = await partyOf(service, "Ada", "Bob", "Cy");
  const met = new Set();
  for (let round = 0; round < 3; round++) {
    const { round: started } = await people[0].startPartyGame(id, { game: "connect-four" });
    for (const table of range(2)) {
      const ids = started.contenders.filter((it) => it.table === table).map((it) => it.player.id);
      const loser = people.find((player) => ids.includes(player.id));
      const match = await resign(loser, await matchOf(loser));
      expect(match.hints).toBe(false);
      met.add(String(match.seats.map(({ name }) => name).sort()));
    }
  }
  expect(met.size).toBe(6);
});

test("a clock ends the game of someone who never comes back", async () => {
  const own = await serviceFor();
  const { id, people, solve } = await partyOf(own, "Ada", "Bob");
  await people[0].startPartyGame(id, { game: "mastermind", secondsPerStep: 30 });
  await solve(people[0], 5);
  // It waits two minutes for a phone that has yet to show the game.
  own.passTime(149 * SECOND);
  expect((await people[0].party(id)).round.isOver).toBe(false);
  own.passTime(SECOND);
  expect(scores(await people[0].party(id))).toEqual(["Ada 2", "Bob 1"]);
  own.passTime(2 * DAY);
  expect((await people[0].party(id)).ended).toBe(true);
});

test.each(["mastermind", "connect-four"])(
  "a crash at any write of a round of %s loses no player and doubles no points",
  async (game) => {
    const { id, people, matchOf } = await partyOf(service, "Ada", "Bob");
    const [ada, bob] = people;
    for (let fatal = 1, isHit = true; isHit; fatal++) {
      isHit = false;
      const crashing = (action) => {
        let writes = 0;
        const interceptor = (call) => {
          if (call.action === "PutItem" && ++writes >= fatal) isHit = true;
          if (writes >= fatal) throw new Error("Crashed by a test.");
          return call.proceed();
        };
        return service.during("calls", interceptor, action).catch(() => undefined);
      };
      const request = { game, requestId: `request-${fatal}` };
      await crashing(() => ada.startPartyGame(id, request));
      if ((await bob.party(id)).round?.number !== fatal) await ada.startPartyGame(id, request);
      await resign(bob, await matchOf(bob));
      await crashing(() => ada.closePartyGame(id));
      const { members, games } = await ada.closePartyGame(id);
      expect([games.length, members[0].points + members[1].points]).toEqual([fatal, 3 * fatal]);
    }
  },
);

test("names follow renaming and hiding, and deletion leaves no trace", async () => {
  const own = await serviceFor();
  const { id, people, solve } = await partyOf(own, "Ada", "Bob", "Cy");
  const [ada, bob, cy] = people;
  await ada.startPartyGame(id, { game: "mastermind" });
  for (const [index, player] of people.entries()) await solve(player, index + 1);
  await ada.startPartyGame(id, { game: "connect-four" });
  await bob.rename("Rob");
  await setHidden(own.store, cy.id, true);
  expect(JSON.stringify(await bob.party(id))).not.toContain('"Cy"');
  expect((await ada.exportData()).parties).toMatchObject([
    { id, isHost: true, points: 3, games: [{ game: "mastermind", points: 3 }] },
  ]);

  await ada.deleteMe();
  const left = await itemsAsText(own, /^(party|names|progress|challenge|code)#/);
  expect(left).not.toContain(ada.id);
  expect((await everyItem(own)).filter(({ pk }) => pk.S.includes(ada.id))).toHaveLength(1);
  const party = await bob.closePartyGame(id);
  expect([party.isHost, party.round.isOver, ...scores(party)]).toEqual([true, true, "Rob 4"]);
});

test.each([
  [{}, "everyone"],
  [{ options: { rounds: 1 }, together: true }, "everyone"],
  [{ options: { scoring: "best" }, together: true }, "best"],
])("Adagrams at a party, asked for with %j, has the scoring %s", async (asked, scoring) => {
  const { id, people, matchOf } = await partyOf(service, "Ada", "Bob");
  await people[0].startPartyGame(id, { game: "adagrams", ...asked });
  expect((await matchOf(people[1])).options.scoring).toBe(scoring);
});

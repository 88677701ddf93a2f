import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createClient, MAX_CHALLENGE_PLAYERS } from "#api";
import { DAY, HOUR } from "#functions/base/time.ts";
import { challengeAt } from "#functions/challenges/challenge.ts";
import { update } from "#functions/store/update.ts";
import { changePlayer } from "#functions/players/player.ts";
import { GAME_IDS, isServerMove, range, unwrap, verifyRecord } from "#rules";
import { EASY_BOT, ME, play, playToEnd, resign, startSolo } from "#test/support/players.ts";
import { startService, type Service } from "#test/support/service.ts";
import { everyItem, serviceFor, solveDaily, solveIn } from "./support.ts";

let service: Service;
beforeAll(async () => void (service = await startService()));
afterAll(() => service.close());

const people = (on: Service, ...names: string[]) => Promise.all(names.map(on.player));
const refused = (request, code: string) => expect(request).rejects.toMatchObject({ code });
const rows = ({ entries }) => entries.map(({ player, score, rank }) => [rank, player.name, score]);

async function mastermindChallenge(on: Service, sender, guesses = 3) {
  const source = await solveIn(on, sender, await startSolo(sender, "mastermind"), guesses);
  return { source, challenge: await sender.createChallenge({ from: source.id }) };
}

test.each(GAME_IDS)("a daily of %s deals a friend the very same game", async (game) => {
  const [ada, bob] = await people(service, "Ada", "Bob");
  const source = await playToEnd([ada], await ada.startDaily(game));
  const { id } = await ada.createChallenge({ from: source.id });

  let match = await bob.attempt(id);
  expect(match).toMatchObject({ hints: false, ranked: false, boards: [], challengeId: id });
  for (const logged of (await ada.record(source.id)).moves) {
    if (!isServerMove(logged)) match = await play(bob, match, logged.move);
  }
  expect(match.view).toEqual(source.view);
  expect(unwrap(verifyRecord(await bob.record(match.id)))).toMatchObject({ reason: "finished" });

  const { entries } = await bob.challenge(id);
  expect(entries.map(({ rank }) => rank)).toEqual([1, 1]);
  expect(await bob.placing(game, "all-time", bob.id)).toBeNull();
});

test.each(GAME_IDS)("a fresh deal of %s opens alike for all", async (game) => {
  const [ada, bob] = await people(service, "Ada", "Bob");
  const challenge = await ada.createChallenge({ game });
  expect(challenge).toMatchObject({ game, entries: [], sender: { name: "Ada" } });
  expect(JSON.stringify(challenge)).not.toContain("board");
  const [first, second] = await Promise.all([ada, bob].map((each) => each.attempt(challenge.id)));
  expect([first.view, first.commitment]).toEqual([second.view, second.commitment]);
});

test("an attempt's record keeps the score that it was set: the sender's, or else the best", async () => {
  const [ada, bob, cy] = await people(service, "Ada", "Bob", "Cy");
  const attempt = async (player, id: string, guesses: number) => {
    await player.challenge(id);
    const match = await solveIn(service, player, await player.attempt(id), guesses);
    expect((await player.record(match.id)).toBeat).toBe(match.toBeat);
    return match.toBeat;
  };

  const { challenge } = await mastermindChallenge(service, ada, 4);
  expect([await attempt(bob, challenge.id, 2), await attempt(cy, challenge.id, 3)]).toEqual([4, 4]);

  const { id } = await ada.createChallenge({ game: "mastermind" });
  const set = [await attempt(bob, id, 5), await attempt(cy, id, 3), await attempt(ada, id, 2)];
  expect(set).toEqual([undefined, 5, 3]);
});

test("requests at once make one challenge, one attempt and one entry", async () => {
  const [ada, bob] = await people(service, "Ada", "Bob");
  const source = await solveIn(service, ada, await startSolo(ada, "mastermind"), 3);
  const made = await Promise.all(range(4).map(() => ada.createChallenge({ from: source.id })));
  const [id, ...others] = new Set(made.map((challenge) => challenge.id));
  expect(others).toEqual([]);

  const attempts = await Promise.all(range(4).map(() => bob.attempt(id)));
  expect(new Set(attempts.map((match) => match.id)).size).toBe(1);
  const done = await solveIn(service, bob, attempts[0], 2);
  for (const table of await Promise.all(range(4).map(() => bob.challenge(id)))) {
    expect(rows(table)).toEqual([
      [1, "Bob", 2],
      [2, "Ada", 3],
    ]);
  }
  expect((await bob.attempt(id)).id).toBe(done.id);
  expect((await ada.attempt(id)).id).toBe(source.id);
  expect((await bob.createChallenge({ from: done.id })).id).toBe(id);
  expect((await bob.myChallenges()).map((challenge) => challenge.id)).toEqual([id]);
});

test("until a player has finished, nothing shows them the deal", async () => {
  const [ada, bob, cy] = await people(service, "Ada", "Bob", "Cy");
  const visitor = createClient({ baseUrl: service.url });
  const { source, challenge } = await mastermindChallenge(service, ada);
  const bobs = await solveIn(service, bob, await bob.attempt(challenge.id), 1);

  async function expectClosed() {
    const table = JSON.stringify([await cy.challenge(challenge.id), await cy.myChallenges()]);
    for (const { id } of [source, bobs]) {
      expect(table).not.toContain(id);
      await refused(cy.match(id), "deal-secret");
      await refused(cy.record(id), "deal-secret");
      await refused(cy.createChallenge({ from: id }), "not-your-match");
    }
  }
  await expectClosed();
  const own = await cy.attempt(challenge.id);
  await expectClosed();
  await refused(cy.record(own.id), "match-not-over");
  await refused(visitor.record(bobs.id), "deal-secret");
  // A ranked game stays open to the public, who may check it.
  expect((await visitor.record(source.id)).seed).not.toBe((await bob.record(bobs.id)).seed);

  await resign(cy, own);
  expect((await cy.record(bobs.id)).deal.from.seed).toBe((await cy.record(source.id)).seed);
  expect((await cy.challenge(challenge.id)).entries.map(({ matchId }) => matchId)).toEqual([
    bobs.id,
    source.id,
    own.id,
  ]);
});

test("only a finished solo game, or a sound fresh deal, makes a challenge", async () => {
  const ada = await service.player();
  const from = async (match) => ada.createChallenge({ from: (await match).id });
  const resigned = async (request) => resign(ada, await ada.createMatch(request));
  await refused(from(startSolo(ada, "yahtzee")), "match-not-over");
  await refused(from(resigned({ game: "yahtzee", seats: [ME, EASY_BOT] })), "not-solo");
  await refused(from(resigned({ game: "connect-four", seats: [ME, ME] })), "not-solo");
  await refused(ada.createChallenge({}), "malformed");
  await refused(ada.createChallenge({ game: "adagrams", options: { rounds: 99 } }), "bad-option");
  await refused(ada.challenge("nothing"), "no-such-challenge");
  const practice = await from(resigned({ game: "yahtzee", seats: [ME], practice: true }));
  expect(practice.entries).toMatchObject([{ hadHints: true, reason: "resigned" }]);
});

test("it holds 200 players, however many ask at once", async () => {
  const [ada, ...rivals] = await people(service, "Ada", "Bob", "Cy", "Di");
  const { id } = await ada.createChallenge({ game: "yahtzee" });
  const entrants = range(MAX_CHALLENGE_PLAYERS - 1).map((index) => ({
    playerId: `player-${index}`,
    matchId: `match-${index}`,
  }));
  await update(service.store, challengeAt(id), (challenge) => ({ ...challenge, entrants }));
  const answers = await Promise.allSettled(rivals.map((rival) => rival.attempt(id)));
  expect(answers.map(({ reason }) => reason?.code ?? "in").sort()).toEqual([
    "challenge-full",
    "challenge-full",
    "in",
  ]);
  expect((await ada.challenge(id)).state).toBe("full");
});

test("it closes after a week, and opens its games to all an hour later", async () => {
  const own = await serviceFor();
  const [ada, bob, cy] = await people(own, "Ada", "Bob", "Cy");
  const { source, challenge } = await mastermindChallenge(own, ada);
  own.passTime(7 * DAY - 1);
  const late = await bob.attempt(challenge.id);
  own.passTime(1);
  await refused(cy.attempt(challenge.id), "challenge-closed");
  await refused(cy.match(late.id), "deal-secret");

  own.passTime(HOUR);
  expect(rows(await cy.challenge(challenge.id))).toEqual([
    [1, "Ada", 3],
    [2, "Bob", 11],
  ]);
  expect((await cy.record(late.id)).result.reason).toBe("resigned");
  expect((await ada.createChallenge({ from: source.id })).id).not.toBe(challenge.id);
});

test("an attempt that lapses keeps the words of its open round", async () => {
  const own = await serviceFor();
  const ada = await own.player();
  const { id } = await ada.createChallenge({ game: "adagrams", options: { dictionary: false } });
  const match = await ada.attempt(id);
  const { view } = await play(ada, match, { type: "word", word: match.view.hand.join("") });
  own.passTime(8 * DAY);
  expect((await ada.challenge(id)).entries).toMatchObject([
    { score: view.words[0].score, reason: "closed" },
  ]);
});

test("names follow renaming and hiding, and deletion leaves no trace", async () => {
  const own = await serviceFor();
  const [ada, bob, cy] = await people(own, "Ada", "Bob", "Cy");
  const { challenge } = await mastermindChallenge(own, ada, 1);
  await solveIn(own, bob, await bob.attempt(challenge.id), 2);
  await bob.rename("Rob");
  await changePlayer(own.store, ada.id, (player) => ({ ...player, hidden: true }));
  expect(rows(await cy.challenge(challenge.id))).toEqual([[1, "Rob", 2]]);
  expect((await cy.exportData()).challenges).toMatchObject([{ id: challenge.id }]);
  expect((await bob.exportData()).matches).toMatchObject([{ challengeId: challenge.id }]);

  await Promise.all([ada.deleteMe(), cy.deleteMe()]);
  const left = (await everyItem(own)).filter(({ sk }) => sk.S.startsWith("challenge"));
  expect(JSON.stringify(left)).not.toMatch(new RegExp(`${ada.id}|${cy.id}`));
  expect(await bob.challenge(challenge.id)).toMatchObject({ sender: null, entries: [{ rank: 1 }] });
});

describe("a league's deals", () => {
  /** A Monday on which the game is Mastermind. */
  async function leagueOnMastermindMonday() {
    const own = await serviceFor("2027-01-04T12:00:00Z");
    const [ada, bob, cy] = await people(own, "Ada", "Bob", "Cy");
    const { id } = await ada.createLeague("Family");
    await bob.joinLeague(id);
    while ((await ada.leagueDeals(id)).days[0].game !== "mastermind") own.passTime(7 * DAY);
    return { own, id, ada, bob, cy };
  }

  test("are one a day, for members alone, with the games in turn", async () => {
    const { own, id, ada, bob, cy } = await leagueOnMastermindMonday();
    const games = [];
    for (let day = 0; day < GAME_IDS.length; day++) {
      const [first, second] = await Promise.all([ada, bob].map((each) => each.playLeagueDeal(id)));
      expect(first.challengeId).toBe(second.challengeId);
      await refused(cy.playLeagueDeal(id), "members-only");
      await refused(cy.attempt(first.challengeId), "members-only");
      expect((await cy.challenge(first.challengeId)).circle).toEqual({ kind: "league" });
      await resign(ada, first);
      await refused(ada.createChallenge({ from: first.id }), "deal-in-play");
      expect((await ada.leagueDeals(id)).today).toBe("done");
      games.push(first.game);
      own.passTime(DAY);
    }
    expect(games.toSorted()).toEqual(GAME_IDS.toSorted());
  });

  test("count those who opened one and then left the league or deleted themselves", async () => {
    const { id, ada, bob, cy } = await leagueOnMastermindMonday();
    await cy.joinLeague(id);
    const [{ challengeId }] = await Promise.all(
      [ada, bob, cy].map((each) => each.playLeagueDeal(id)),
    );
    const left = async () => (await ada.leagueDeals(id)).days[0].left;
    expect(await left()).toBe(0);
    await cy.deleteMe();
    expect([await left(), (await ada.challenge(challengeId)).left]).toEqual([1, 1]);
    await bob.removeMember(id, bob.id);
    expect(await left()).toBe(2);
    await bob.deleteMe();
    expect(await left()).toBe(2);
  });

  test("make a weekly table, whose winner is kept once, though nobody looks", async () => {
    const { own, id, ada, bob } = await leagueOnMastermindMonday();
    await solveDaily(own, ada, await ada.playLeagueDeal(id), 5);
    await solveDaily(own, bob, await bob.playLeagueDeal(id), 3);
    own.passTime(4 * DAY);
    await solveDaily(own, bob, await bob.playLeagueDeal(id), 7);
    const { week, days } = await ada.leagueDeals(id);
    expect(week).toMatchObject([
      { rank: 1, player: { name: "Bob" }, points: 150, days: [100, null, null, null, 50] },
      { rank: 2, player: { name: "Ada" }, points: 75 },
    ]);

    own.passTime(3 * DAY);
    await Promise.all([own.sweep(), own.sweep()]);
    expect(await own.due()).toEqual([]);
    own.passTime(200 * DAY);
    const won = { monday: days[0].day, points: 150 };
    expect((await ada.leagueDeals(id)).pastWeeks).toEqual([
      { ...won, winners: [{ id: bob.id, name: "Bob" }] },
    ]);
    expect((await bob.exportData()).weeksWon).toEqual([{ ...won, leagueId: id }]);

    await bob.removeMember(id, bob.id);
    await bob.deleteMe();
    const kept = (await everyItem(own)).filter(({ sk }) => sk.S.startsWith("deals"));
    expect(JSON.stringify(kept)).not.toContain(bob.id);
  });
});

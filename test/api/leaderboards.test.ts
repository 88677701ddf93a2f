import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { leaderboardSchema } from "#api/leaderboards/schemas.ts";
import { GAME_IDS, sum } from "#rules";
import { play, playToEnd, resign, startSolo } from "#test/support/players.ts";
import { seededRandom } from "#test/support/playout.ts";
import { expectRefusal, useServer } from "./support.ts";

const site = useServer();

test("a board shares ranks between equal scores, lists them earliest first, and links to replays", async () => {
  const players = await site.players(8);
  const results = [];
  for (const [index, player] of players.entries()) {
    // Three play no word, and so tie.
    let match = await startSolo(player, "adagrams");
    for (let round = 0; index < 3 && round < 3; round++)
      match = await play(player, match, { type: "done" });
    const { id, status } = await playToEnd([player], match, seededRandom(index));
    results.push({
      score: status.scores[0],
      matchId: id,
      player: { id: player.id, name: player.name },
    });
  }
  const expected = results
    .toSorted((a, b) => b.score - a.score)
    .map((result) => ({
      ...result,
      rank: 1 + results.filter(({ score }) => score > result.score).length,
    }));

  const board = await site.visitor().leaderboard("adagrams", "all-time");
  expect(v.safeParse(leaderboardSchema, board).issues).toBeUndefined();
  expect(board).toMatchObject({ entries: expected, total: 8, better: "higher" });
  expect(sum(board.distribution.map((band) => band.players))).toBe(8);
  expect(await site.visitor().leaderboard("adagrams", "all-time", 2)).toMatchObject({
    entries: expected.slice(0, 2),
    total: 8,
  });
  await expectRefusal(site.visitor().leaderboard("adagrams", "all-time", 0), 422);

  for (const entry of expected) {
    const percentile = (100 * results.filter(({ score }) => score <= entry.score).length) / 8;
    expect(await site.visitor().placing("adagrams", "all-time", entry.player.id)).toEqual({
      entry,
      total: 8,
      percentile,
    });
  }
  const [{ player: leader }] = expected;
  const direct = await site.send("GET", `/api/leaderboards/adagrams/all-time/players/${leader.id}`);
  expect(direct.headers.get("cache-control")).toBe("no-store");
  expect(await direct.json()).toEqual(
    await site.visitor().placing("adagrams", "all-time", leader.id),
  );

  await players[0].rename("Renamed");
  expect((await players[0].placing("adagrams", "all-time", players[0].id)).entry.player.name).toBe(
    "Renamed",
  );
});

test("resigned and practice games are on no all-time board", async () => {
  const ada = await site.player();
  expect((await resign(ada, await startSolo(ada, "yahtzee"))).boards).toEqual([]);
  await playToEnd([ada], await startSolo(ada, "yahtzee", { practice: true }));
  await resign(ada, await startSolo(ada, "connect-four"));
  expect((await ada.profile()).bests).toEqual([]);
});

test("an abandoned code counts 11 towards an average, from the tenth", async () => {
  const ada = await site.player();
  for (let game = 0; game < 10; game++) {
    expect(await ada.placing("mastermind", "average", ada.id)).toBeNull();
    await resign(ada, await startSolo(ada, "mastermind"));
  }
  expect((await ada.profile()).bests).toMatchObject([
    { game: "mastermind", period: "average", score: 11 },
  ]);
});

describe("the daily", () => {
  test("has one attempt a game, private to its player, and looking starts nothing", async () => {
    const [ada, bob] = await site.players(2);
    expect((await ada.today()).challenges).toEqual(
      GAME_IDS.map((game) => ({ game, state: "new" })),
    );
    expect((await ada.myMatches()).matches).toEqual([]);

    const attempts = await Promise.all([1, 2, 3, 4].map(() => ada.startDaily("adagrams")));
    for (const attempt of attempts) expect(attempt).toEqual(attempts[0]);
    expect((await ada.myMatches()).matches).toHaveLength(1);
    expect((await ada.today()).challenges[0]).toEqual({
      game: "adagrams",
      state: "playing",
      matchId: attempts[0].id,
    });
    expect((await bob.startDaily("adagrams")).commitment).not.toBe(attempts[0].commitment);

    const end = await resign(ada, attempts[0]);
    expect(await ada.startDaily("adagrams")).toEqual(end);
    expect((await ada.today()).streak.current).toBe(0);
    await expectRefusal(ada.rematch(end.id), 409, "daily-once");
  });

  test("counts on each game's boards, overall, in a league and for the streak", async () => {
    const [ada, bob] = await site.players(2);
    const league = await bob.createLeague("Family");
    await ada.joinLeague(league.id);

    for (const game of GAME_IDS) {
      const { daily, id } = await playToEnd([ada], await ada.startDaily(game));
      expect((await ada.placing(game, "today", ada.id)).entry).toMatchObject({
        score: daily.score,
        matchId: id,
      });
      expect((await ada.record(id)).daily).toEqual(daily);
    }
    const { challenges, streak } = await ada.today();
    const points = sum(challenges.map((challenge) => challenge.points));
    expect(streak).toEqual({ current: 1, best: 1, keptToday: true });
    for (const period of ["today", "week"]) {
      expect((await ada.placing("overall", period, ada.id)).entry.score).toBe(points);
      expect((await bob.league(league.id))[period]).toEqual([
        {
          rank: 1,
          player: await ada.me(),
          points,
          games: Object.fromEntries(challenges.map((each) => [each.game, each.points])),
        },
        { rank: 2, player: await bob.me(), points: 0, games: {} },
      ]);
    }
    const { bests, dailies } = await ada.profile();
    expect(bests.map(({ game }) => game)).toEqual(["adagrams", "yahtzee"]);
    expect(dailies).toMatchObject(
      challenges.slice(2).map(({ game, score, matchId }) => ({ game, score, matchId })),
    );
  });
});

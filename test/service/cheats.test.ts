// Each way round a board, beside an honest player of the same strength.
import { describe, expect, test } from "vitest";
import { SECOND } from "#functions/base/time.ts";
import { NEWCOMER } from "#functions/boards/rating.ts";
import { changeStanding } from "#functions/boards/standings.ts";
import { range } from "#rules";
import { isMyMove, ME, play, playToEnd, resign, startSolo } from "#test/support/players.ts";
import { expectRefusal } from "../api/support.ts";
import { serviceFor, solveIn } from "./support.ts";

const FOUR = "connect-four";
const DROP = { type: "drop", column: 4 };

const scoreOf = async (player, game, period) =>
  (await player.placing(game, period, player.id))?.entry.score;
const against = (player, level) =>
  player.createMatch({ game: FOUR, seats: [ME, { kind: "bot", level }] });
const hasFirstMove = (match) => match.view.first === match.seat + 1;
const lose = async (player, match) => resign(player, await play(player, match, DROP));

describe("one ranked game at a time", () => {
  test("finishing only the easy codes is no better than finishing them all", async () => {
    const service = await serviceFor();
    const [honest, cheat] = [await service.player(), await service.player()];
    const guesses = range(20).map((index) => (index % 2 === 0 ? 3 : 1));
    const start = (player) => (service.passTime(SECOND), startSolo(player, "mastermind"));
    for (const count of guesses) await solveIn(service, honest, await start(honest), count);

    for (const count of guesses) {
      const code = await start(cheat);
      if (count === 1) await solveIn(service, cheat, code, count);
    }
    expect(await scoreOf(honest, "mastermind", "average")).toBe(2);
    expect(await scoreOf(cheat, "mastermind", "average")).toBeUndefined();
  });

  test("burying the open code under a hundred others hides nothing", async () => {
    const service = await serviceFor();
    const ada = await service.player();
    const buried = await startSolo(ada, "mastermind");
    service.passTime(SECOND);
    await Promise.all(range(101).map(() => startSolo(ada, "yahtzee", { practice: true })));

    const another = await startSolo(ada, "mastermind");
    expect(another).toMatchObject({ ranked: false, boards: [] });
    expect(another.unrankedBecause).toContain("only one is ranked at a time");
    expect(await ada.rankedMatches("mastermind")).toEqual([buried]);
    expect(new Set((await ada.openMatches()).map(({ id }) => id)).size).toBe(103);
  });

  test.each(["mastermind", FOUR])("of racing requests for %s, one is ranked", async (game) => {
    const ada = await (await serviceFor()).player();
    const matches = await Promise.all(range(8).map(() => startSolo(ada, game)));
    const ranked = matches.filter((match) => match.ranked);
    expect(ranked).toHaveLength(1);
    await expectRefusal(startSolo(ada, game, { ifRankedOpen: "refuse" }), 409, "ranked-game-open");

    await resign(ada, ranked[0]);
    const unranked = await resign(
      ada,
      matches.find((match) => !match.ranked),
    );
    expect((await ada.rematch(unranked.id)).ranked).toBe(true);
  });

  test("holding a game back stops a rating, so results come in the order played", async () => {
    const service = await serviceFor();
    const [honest, cheat, rival] = await Promise.all(range(3).map(() => service.player()));
    await lose(honest, await against(honest, "easy"));

    const held = await play(cheat, await against(cheat, "easy"), DROP);
    await playToEnd([cheat], await against(cheat, "medium"));
    await rival.quickMatch(FOUR);
    expect((await cheat.quickMatch(FOUR)).ranked).toBe(false);
    expect((await against(rival, "easy")).ranked).toBe(true);
    await resign(cheat, held);
    expect(await scoreOf(cheat, FOUR, "all-time")).toBe(await scoreOf(honest, FOUR, "all-time"));
  });

  test("a daily, practice and a game of bests take no place", async () => {
    const ada = await (await serviceFor()).player();
    const daily = await ada.startDaily("mastermind");
    await startSolo(ada, "mastermind", { practice: true });
    const code = await startSolo(ada, "mastermind");
    expect(await ada.rankedMatches("mastermind")).toEqual([code, daily]);
    for (let count = 0; count < 2; count++)
      expect((await startSolo(ada, "yahtzee")).ranked).toBe(true);
  });

  test("a place whose match was never stored comes free", async () => {
    const service = await serviceFor();
    const ada = await service.player();
    const loseMatch = ({ input, proceed }) =>
      input.Item?.sk.S === "match" ? Promise.reject(new Error("Injected by a test.")) : proceed();
    await expectRefusal(
      service.during("calls", loseMatch, () => startSolo(ada, "mastermind")),
      503,
    );
    service.passTime(31 * SECOND);
    expect((await startSolo(ada, "mastermind")).ranked).toBe(true);
  });
});

describe("the first move", () => {
  async function firstMoves(player, levels) {
    const had = [];
    for (const level of levels) {
      const match = await against(player, level);
      had.push(hasFirstMove(match));
      await lose(player, match);
    }
    return had;
  }

  test("alternates for an honest player, and is not dealt again by leaving", async () => {
    const ada = await (await serviceFor()).player();
    const had = await firstMoves(ada, Array(6).fill("easy"));
    expect(had).toEqual(range(6).map((game) => had[0] === (game % 2 === 0)));

    for (const level of ["easy", "medium", "easy", "easy", "medium", "easy", "medium", "easy"]) {
      const match = await against(ada, level);
      expect(hasFirstMove(match)).toBe(had[0]);
      await resign(ada, match);
    }
  });

  test("is not won against one bot by giving it to another", async () => {
    const ada = await (await serviceFor()).player();
    const had = await firstMoves(ada, Array(4).fill(["easy", "medium"]).flat());
    for (const bot of [0, 1])
      expect(had.filter((first, game) => first && game % 2 === bot)).toHaveLength(2);
  });

  test("is not won by leaving quick matches", async () => {
    const service = await serviceFor();
    const cheat = await service.player();
    let counted = 0;
    for (let count = 0; count < 10; count++) {
      const rival = await service.player();
      await rival.quickMatch(FOUR);
      const match = await cheat.quickMatch(FOUR);
      if (isMyMove(match)) counted++;
      await (isMyMove(match) ? lose : resign)(cheat, match);
    }
    expect(counted).toBeLessThanOrEqual(2);
  });
});

test("thirty guests who resign lift a score no more than one newcomer does", async () => {
  const service = await serviceFor();
  const [honest, cheat] = [await service.player(), await service.player()];
  async function beatGuest(player) {
    const guest = await service.player();
    await guest.quickMatch(FOUR);
    const match = await player.quickMatch(FOUR);
    if (isMyMove(match)) await play(player, match, DROP);
    await lose(guest, await guest.match(match.id));
  }
  await beatGuest(honest);
  for (let count = 0; count < 30; count++) await beatGuest(cheat);

  expect(await scoreOf(cheat, FOUR, "all-time")).toBe(await scoreOf(honest, FOUR, "all-time"));
  expect((await cheat.profile()).bests[0].rating.provisional).toBe(true);
});

test("losses to the hard bot raise neither the board's figure nor the chart", async () => {
  const service = await serviceFor();
  const ada = await service.player();
  for (let games = 0; games < 5; games++) {
    service.passTime(SECOND);
    await lose(ada, await against(ada, "hard"));
    expect(await scoreOf(ada, FOUR, "all-time")).toBe(800);
  }
  const { recent, rating } = (await ada.stats()).games[FOUR];
  expect([...recent.map((game) => game.ratingBefore), rating]).toEqual(Array(6).fill(800));
});

test("a win over a guest whom other guests have lifted stops at the ceiling, and says so", async () => {
  const service = await serviceFor();
  const [cheat, guest] = [await service.player(), await service.player()];
  const board = { game: FOUR, kind: "all-time" } as const;
  const rating = { rating: 1370, deviation: 90, volatility: 0.06, games: 40 };
  for (const { id: playerId } of [cheat, guest]) {
    const standing = { playerId, board, hidden: false, matchId: "earlier", at: 0 };
    const rated = { score: 1190, rating, againstBots: NEWCOMER };
    await changeStanding(service.store, playerId, board, () => ({ ...standing, ...rated }));
  }
  await guest.quickMatch(FOUR);
  const match = await cheat.quickMatch(FOUR);
  if (isMyMove(match)) await play(cheat, match, DROP);
  await lose(guest, await guest.match(match.id));

  const held = { score: 1200, rating: { ceiling: 1200 } };
  expect((await cheat.leaderboard(FOUR, "all-time")).entries[0]).toMatchObject(held);
  expect((await cheat.profile()).bests).toMatchObject([held]);
});

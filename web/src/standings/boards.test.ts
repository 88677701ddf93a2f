import { expect, test } from "vitest";
import { parse } from "valibot";
import { DAILY_PERIODS } from "#api";
import { whyUnranked } from "#api/matches/ranked.ts";
import { BOT_RATINGS } from "#engines/connect-four/index.ts";
import { GAME_IDS, GAMES } from "#rules";
import { cardOf } from "#web/games/cards.ts";
import { boardsOf, figureOf, findBoard, ratingText } from "./boards.ts";
import { marksOn } from "./bot-marks.ts";

test.each(GAME_IDS)("%s has words for just the boards that its rules declare", (game) => {
  const average = GAMES[game].ranking.averageOf ? ["average"] : [];
  expect(boardsOf(game).map(({ period }) => period)).toEqual([
    ...DAILY_PERIODS,
    ...average,
    "all-time",
  ]);
});

test.each(GAME_IDS)("the game of %s that a board offers is ranked", (game) => {
  const options = parse(GAMES[game].options, {});
  expect(whyUnranked({ game, options, seats: cardOf(game).quickSeats })).toBeNull();
});

test.each([
  ["overall", "all-time"],
  ["yahtzee", "average"],
  ["constructor", "today"],
  ["yahtzee", "toString"],
])("there is no board %s/%s", (game, period) => {
  expect(findBoard(game, period)).toBeUndefined();
});

test("a score is written as its board measures it", () => {
  expect(figureOf(findBoard("adagrams", "yesterday")!, 87)).toBe("87%");
  expect(figureOf(findBoard("adagrams", "week")!, 387)).toBe("387");
  expect(figureOf(findBoard("mastermind", "average")!, 4)).toBe("4.0");
});

test("a rating has no second figure beside it", () => {
  const rating = { rating: 1620, deviation: 90, games: 4, provisional: true };
  expect(ratingText({ ...rating, games: 4 })).toBe("Provisional: 1 more game to join the board");
  expect(ratingText({ ...rating, games: 9, provisional: false })).toBe("9 games");
});

test("the bots' marks on the rating board are their ratings", () => {
  const marks = marksOn({ game: "connect-four", period: "all-time" });
  expect(marks).toHaveLength(3);
  for (const { level, score } of marks) expect(score).toBe(BOT_RATINGS[level]);
});

import { expect, test } from "vitest";
import { parse } from "valibot";
import { DAILY_PERIODS, PERIODS } from "#api";
import { whyUnranked } from "#api/matches/ranked.ts";
import { BOT_RATINGS } from "#engines/connect-four/index.ts";
import { GAME_IDS, GAMES } from "#rules";
import { cardOf } from "#web/games/cards.ts";
import {
  arrowFrom,
  BOARD_GAMES,
  boardsOf,
  figureOf,
  findBoard,
  isOnSite,
  ratingText,
} from "./boards.ts";
import { marksOn } from "./bot-marks.ts";

test.each(GAME_IDS)(
  "%s has the dailies' boards, and the lasting one that its rules declare",
  (game) => {
    const lasting = GAMES[game].ranking.averageOf ? "average" : "all-time";
    expect(boardsOf(game).map(({ period }) => period)).toEqual([...DAILY_PERIODS, lasting]);
  },
);

test("the site offers ten of the API's boards", () => {
  const all = BOARD_GAMES.flatMap((game) => PERIODS.map((period) => ({ game, period })));
  expect(all.filter(isOnSite).map(({ game, period }) => `${game}/${period}`)).toEqual([
    ...["overall/today", "overall/week", "adagrams/today", "adagrams/all-time"],
    ...["yahtzee/today", "yahtzee/all-time", "mastermind/today", "mastermind/average"],
    ...["connect-four/today", "connect-four/all-time"],
  ]);
});

test.each([
  ["overall", "today", "yesterday"],
  ["overall", "week", "last-week"],
  ["overall", "last-week", "week"],
  ["yahtzee", "yesterday", "today"],
  ["yahtzee", "all-time", undefined],
  ["yahtzee", "week", undefined],
  ["yahtzee", "last-week", undefined],
])("the arrow of %s/%s leads to %s", (game, period, to) => {
  expect(arrowFrom({ game, period })).toEqual(to && { game, period: to });
});

test.each(GAME_IDS)("the game of %s that a board offers is ranked", (game) => {
  const options = parse(GAMES[game].options, {});
  expect(whyUnranked({ game, options, seats: cardOf(game).quickSeats })).toBeNull();
});

test.each([
  ["overall", "all-time"],
  ["yahtzee", "average"],
  ["mastermind", "all-time"],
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

import { expect, test } from "vitest";
import { range } from "#rules";
import { afterGame, cautiousRating, isProvisional, NEWCOMER, rated } from "./rating.ts";

test("the worked example in Glickman's paper on Glicko-2", () => {
  const after = rated({ rating: 1500, deviation: 200, volatility: 0.06, games: 0 }, [
    { opponent: { rating: 1400, deviation: 30 }, score: 1 },
    { opponent: { rating: 1550, deviation: 100 }, score: 0 },
    { opponent: { rating: 1700, deviation: 300 }, score: 0 },
  ]);
  // The paper rounds as it goes, which moves its last digit.
  expect(after.rating).toBeCloseTo(1464.06, 1);
  expect(after.deviation).toBeCloseTo(151.52, 1);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

const after = (scores) =>
  scores.reduce(
    (rating, score) => rated(rating, [{ opponent: { rating: 1500, deviation: 50 }, score }]),
    NEWCOMER,
  );

test("one lucky win is placed below a long even record", () => {
  const [lucky, steady] = [after([1]), after(range(30).map((game) => game % 2))];
  expect(lucky.rating).toBeGreaterThan(steady.rating);
  expect(cautiousRating(lucky)).toBeLessThan(cautiousRating(steady));
});

test("a rating is provisional until the fifth game", () => {
  expect(isProvisional(after([1, 0, 1, 0]))).toBe(true);
  expect(isProvisional(after([1, 0, 1, 0, 1]))).toBe(false);
});

const BOTS = { easy: { rating: 1175, deviation: 50 }, perfect: { rating: 2458, deviation: 50 } };
const afterRun = (start, games, opponent, score) =>
  range(games).reduce((own) => afterGame(own, opponent, score), start);
const REGULAR = after(range(30).map((game) => game % 2));

test.each([1, 0.5])("scoring %d against a thousand guests adds nothing", (score) => {
  for (const own of [REGULAR, after([0, 0, 0, 0, 0])])
    expect(cautiousRating(afterRun(own, 1000, NEWCOMER, score))).toBeLessThanOrEqual(
      cautiousRating(own),
    );
});

test("guests with five thrown games each are worth less than the easy bot", () => {
  const guest = afterRun(NEWCOMER, 5, BOTS.perfect, 0);
  expect(guest.rating).toBeGreaterThan(1450);
  const [cheat, honest] = [guest, BOTS.easy].map((opponent) => afterRun(REGULAR, 30, opponent, 1));
  expect(cautiousRating(cheat)).toBeLessThan(cautiousRating(honest));
  expect(cautiousRating(cheat) - cautiousRating(REGULAR)).toBeLessThan(15);
});

test("a win over a regular player counts in full, and so does a loss to a guest", () => {
  expect(afterGame(REGULAR, REGULAR, 1)).toEqual(rated(REGULAR, [{ opponent: REGULAR, score: 1 }]));
  expect(afterGame(REGULAR, NEWCOMER, 0)).toEqual(
    rated(REGULAR, [{ opponent: NEWCOMER, score: 0 }]),
  );
});

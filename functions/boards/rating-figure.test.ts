import fc from "fast-check";
import { expect, test } from "vitest";
import { BOT_RATINGS } from "#engines/connect-four/index.ts";
import { range } from "#rules";
import { afterRatedGame, presentRating, UNRATED } from "./rating-figure.ts";
import { BOT_DEVIATION, cautiousRating } from "./rating.ts";

const bot = (level, score) => ({
  opponent: { rating: BOT_RATINGS[level], deviation: BOT_DEVIATION },
  isAgainstBot: true,
  score,
});
const person = ({ rating }, score) => ({ opponent: rating, isAgainstBot: false, score });
const after = (games, start = UNRATED) => games.reduce(afterRatedGame, start);
const equalOf = (level) => after(range(200).map((game) => bot(level, game % 2)));

/** Each pair meets once a day, and the later in the list resigns. */
function ladder(players, days) {
  for (let day = 0; day < days; day++) {
    for (let high = players.length - 1; high >= 0; high--) {
      for (let low = players.length - 1; low > high; low--) {
        [players[high], players[low]] = [
          afterRatedGame(players[high], person(players[low], 1)),
          afterRatedGame(players[low], person(players[high], 0)),
        ];
      }
    }
  }
  return players;
}
const guests = (count) => range(count).map(() => UNRATED);

test("five losses to the hard bot lift nothing", () => {
  const figures = range(5).map((games) => after(Array(games + 1).fill(bot("hard", 0))).score);
  expect(figures).toEqual([800, 800, 800, 800, 800]);
});

test("a loss never raises the figure, and a win never lowers it", () => {
  const score = fc.constantFrom(0, 0.5, 1);
  const rival = fc.record({
    rating: fc.integer({ min: 500, max: 2600 }),
    deviation: fc.integer({ min: 50, max: 350 }),
    games: fc.nat(20),
  });
  const game = fc.oneof(
    fc
      .tuple(fc.constantFrom(...Object.keys(BOT_RATINGS)), score)
      .map(([level, each]) => bot(level, each)),
    fc.tuple(rival, score).map(([rating, each]) => person({ rating }, each)),
  );
  fc.assert(
    fc.property(fc.array(game, { maxLength: 80, size: "max" }), (games) => {
      games.reduce((before, next) => {
        const change = afterRatedGame(before, next).score - before.score;
        expect(change * (next.score - 0.5)).not.toBeLessThan(0);
        return afterRatedGame(before, next);
      }, UNRATED);
    }),
    { seed: 1 },
  );
});

test("a strong player's win over the easy bot, which swells Glicko's doubt, costs nothing", () => {
  const rating = { rating: 2050, deviation: 61, volatility: 0.06, games: 300 };
  const before = { score: cautiousRating(rating), rating };
  const next = afterRatedGame(before, bot("easy", 1));
  expect(cautiousRating(next.rating)).toBeLessThan(before.score);
  expect(next.score).toBe(before.score);
});

test("against bots alone the figure is the cautious rating, with no ceiling", () => {
  const honest = equalOf("hard");
  expect(honest.score).toBe(cautiousRating(honest.rating));
  expect(honest.score).toBeGreaterThan(1650);
  expect(presentRating(honest).ceiling).toBeUndefined();
});

test.each([
  [20, 1],
  [50, 3],
  [50, 30],
])("%i guests who resign in order for %i days lift nobody past 1200", (count, days) => {
  const [best] = ladder(guests(count), days).sort((a, b) => b.score - a.score);
  expect(cautiousRating(best.rating)).toBeGreaterThan(1200);
  expect([best.score, presentRating(best).ceiling]).toEqual([1200, 1200]);
});

test.each([
  [
    "one lucky win over each bot but the last",
    after(["easy", "medium", "hard"].map((level) => bot(level, 1))),
  ],
  ["an even record with the medium bot", equalOf("medium")],
  [
    "a third of the points from the hard bot",
    after(range(201).map((game) => bot("hard", Number(game % 3 === 2)))),
  ],
])("guests can't lift %s to an equal of the hard bot", (_, cheat) => {
  const [lifted] = ladder([cheat, ...guests(49)], 10);
  expect(lifted.score).toBeGreaterThan(cheat.score);
  expect(lifted.score).toBeLessThanOrEqual(1600);
});

test("a win over a bot lifts the ceiling, but frees no more than the bots vouch for", () => {
  const [held] = ladder(guests(50), 3);
  const { score } = afterRatedGame(held, bot("hard", 1));
  expect(score).toBeGreaterThan(1200);
  expect(score).toBeLessThan(1600);
});

test("a rating stored without its bot games keeps its figure, and people add nothing to it", () => {
  const rating = { rating: 2050, deviation: 61, volatility: 0.06, games: 300 };
  const stored = { score: 1928, rating };
  expect(presentRating(stored).ceiling).toBeUndefined();
  expect(after(Array(50).fill(person(stored, 1)), stored).score).toBe(1928);
  expect(afterRatedGame(stored, person(stored, 0)).score).toBe(1918);
});

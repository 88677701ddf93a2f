import { describe, expect, test } from "vitest";
import {
  matchView,
  range,
  RESIGN,
  sum,
  type BotLevel,
  type MatchState,
  type Yahtzee,
} from "#rules";
import { botGame, figuresOf, finishedMatch, reviewOf } from "#test/support/bot-games.ts";
import { afterMoves, newMatch } from "#test/support/matches.ts";
import { playOut, seededRandom } from "#test/support/playout.ts";
import { breakdownOf } from "./breakdown.ts";
import { load } from "./index.ts";
import { lossOf } from "./losses.ts";
import { optimalPointsToCome } from "./optimal.ts";
import { optionFor, positionIn, rankOptions } from "./options.ts";
import { oversightIn } from "./oversights.ts";

const engine = await load();
const pointsToCome = optimalPointsToCome();
const start = matchView(newMatch("yahtzee", 1), 0) as Yahtzee.View;

const thrown = (dice: string, rollsLeft = 2) => ({
  ...start,
  dice: Array.from(dice, Number),
  rollsLeft,
});
const ledgerFor = (match: MatchState, seat = 0) =>
  breakdownOf(pointsToCome, finishedMatch(match, seat), seat);
const randomGame = (seats: number, seed: number) =>
  playOut(newMatch("yahtzee", seats, {}, seed), seededRandom(seed));
const figure = (text) => Number(text.replace("−", "-"));

describe("a hint", () => {
  test("values each different keep and each box, best first", () => {
    const { text, options } = engine.hint(thrown("64646"), 0);
    expect(text).toBe(
      "Keep the three sixes. With best play from here, the final total averages 265.",
    );
    expect(options[0]!.move).toEqual({ type: "roll", keep: [0, 2, 4] });
    expect(options).toHaveLength(3 * 4 + 13);
    expect(options).toEqual(options.toSorted((a, b) => b.expected - a.expected));
  });

  test.each([
    ["11346", "Keep the four."],
    ["23456", "Large straight for 40."],
    ["66123", "Keep the pair of sixes."],
  ])("names faces in words, which can't be taken for positions: %s", (dice, advice) => {
    expect(engine.hint(thrown(dice), 0).text).toContain(advice);
  });

  test("offers only boxes after the third throw", () => {
    const { options } = engine.hint(thrown("64646", 0), 0);
    expect(options.map(({ move }) => move.type)).toEqual(Array(13).fill("score"));
  });

  test("says to throw when there are no dice", () => {
    expect(engine.hint(start, 0)).toMatchObject({
      text: "Throw the dice. With best play from here, the final total averages 255.",
      options: [],
    });
  });
});

describe("a bot", () => {
  const movesOf = (level: BotLevel, view: Yahtzee.View) =>
    new Set(range(30).map((n) => JSON.stringify(engine.botMove(level, view, 0, seededRandom(n)))));

  test("gives nothing away when perfect", async () => {
    for (const seed of range(20)) {
      expect(ledgerFor(await botGame("yahtzee", ["perfect"], {}, seed)).givenAway).toBe(0);
    }
  });

  test("chases its pair when easy, where the perfect bot lets it go", () => {
    expect(movesOf("perfect", thrown("11346"))).toEqual(new Set(['{"type":"roll","keep":[3]}']));
    const keeps = [...movesOf("easy", thrown("11346"))].filter((move) => move.includes("roll"));
    expect(keeps).toEqual(['{"type":"roll","keep":[0,1]}']);
  });

  describe("at beginner", () => {
    const kindsOf = (view) =>
      new Set([...movesOf("beginner", view)].map((move) => JSON.parse(move).type));

    test("throws again for its pair, but only once, and not when a box pays", () => {
      expect(movesOf("beginner", thrown("22136"))).toContain('{"type":"roll","keep":[0,1]}');
      expect(kindsOf(thrown("22136", 1))).toEqual(new Set(["score"]));
      expect(kindsOf({ ...thrown("66136"), choices: { sixes: 12 } })).toEqual(new Set(["score"]));
    });

    test("takes five alike for what they are", () => {
      expect(movesOf("beginner", thrown("33333"))).toEqual(
        new Set(['{"type":"score","category":"yahtzee"}']),
      );
    });

    test("scores far less than at easy, and far more than random play", async () => {
      const mean = (ends: MatchState[]) => sum(ends.map((it) => it.result!.scores[0]!)) / 40;
      const meanAt = async (level: BotLevel) =>
        mean(await Promise.all(range(40).map((seed) => botGame("yahtzee", [level], {}, seed))));
      const atRandom = range(40).map((seed) => randomGame(1, seed).at(-1)!);
      const beginner = await meanAt("beginner");
      expect(beginner).toBeLessThan((await meanAt("easy")) - 35);
      expect(beginner).toBeGreaterThan(2 * mean(atRandom));
    });
  });
});

test.each([
  ["23456", 2, { type: "roll", keep: [] }, "passed-up"],
  ["66612", 2, { type: "roll", keep: [3] }, "broke-set"],
  ["66612", 2, { type: "score", category: "sixes" }, "unused-throws"],
  ["66612", 0, { type: "score", category: "three-of-a-kind" }, "upper-bonus"],
  ["23456", 0, { type: "score", category: "yahtzee" }, "needless-zero"],
  ["23456", 0, { type: "score", category: "chance" }, "fewer-points"],
])("with %s and %i throws left, %j is an oversight: %s", (dice, rollsLeft, move, kind) => {
  const position = positionIn(thrown(dice, rollsLeft));
  const options = rankOptions(pointsToCome, position);
  const [best, played] = [options[0], optionFor(options, position.dice, move)];
  expect(oversightIn({ position, played, best }, lossOf({ options }, played))).toBe(kind);
});

describe("a review", () => {
  test("splits every total exactly, as worked out and as printed", async () => {
    for (const seed of range(15)) {
      const end = randomGame(1, seed).at(-1)!;
      const { start, luck, givenAway, unplayed } = ledgerFor(end);
      const total = end.result!.scores[0]!;
      expect(unplayed).toBe(0);
      expect(start + luck - givenAway).toBeCloseTo(total, 8);

      const shown = figuresOf(await reviewOf(end));
      const fromDice = figure(shown["Points from the dice"]);
      expect(shown["Perfect play averages"]).toBe("255");
      expect(255 + fromDice - figure(shown["Points given away"])).toBe(total);
      expect(Math.abs(fromDice - luck)).toBeLessThan(1);
    }
  });

  test("prices a choice against the best one", async () => {
    const first = afterMoves(newMatch("yahtzee", 1), [0, { type: "roll", keep: [] }]);
    const { options } = engine.hint(matchView(first, 0) as Yahtzee.View, 0);
    const [best, worst] = [options[0]!, options.at(-1)!];
    const { decisions } = await reviewOf(afterMoves(first, [0, worst.move], [0, RESIGN]));
    const cost = best.expected - worst.expected;
    expect(decisions).toMatchObject([
      {
        index: 1,
        played: worst.label,
        best: best.label,
        cost,
        verdict: `Cost ${Math.round(cost)} points`,
      },
    ]);
  });

  test("calls what a resignation left neither luck nor a mistake", async () => {
    const review = await reviewOf(afterMoves(newMatch("yahtzee", 1), [0, RESIGN]));
    expect(figuresOf(review)).toMatchObject({
      "Points from the dice": "0",
      "Left unplayed": "255",
    });
    expect(review).toMatchObject({ skill: null, luck: null });
    expect(review.summary).toBe(
      "You scored 0, where perfect play averages 255. You made no choice.",
    );
  });

  test("charts the expected total from 255 to the result", async () => {
    const end = randomGame(1, 1).at(-1)!;
    const { values } = (await reviewOf(end)).chart.series[0]!;
    expect([values.length, values[0], values[13]]).toEqual([14, 255, end.result!.scores[0]]);
  });
});

test("the daily's score is the total", async () => {
  const end = await botGame("yahtzee", ["medium"]);
  const view = matchView(end, 0) as Yahtzee.View;
  expect(engine.daily.score(view, 0, end.result!)).toBe(end.result!.scores[0]);
});

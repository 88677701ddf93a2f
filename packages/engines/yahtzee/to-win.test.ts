// Where there is a rival, the engine goes by the chance of winning.
import { describe, expect, test } from "vitest";
import { range, RESIGN, sum, unwrap } from "#rules";
import { CATEGORIES, makeSheet, yahtzee, type Boxes } from "#rules/yahtzee/index.ts";
import { botGame, figuresOf, reviewOf } from "#test/support/bot-games.ts";
import { afterMoves, newMatch, recordOf } from "#test/support/matches.ts";
import { playOut, seededRandom } from "#test/support/playout.ts";
import { plainSolver } from "#test/support/yahtzee-brute-force.ts";
import { loadEngine, puzzlesFrom, reviewRecord } from "../index.ts";
import { load, type YahtzeeEngine } from "./index.ts";

const engine = (await loadEngine("yahtzee")) as YahtzeeEngine;

const zeros = Object.fromEntries(CATEGORIES.map((category) => [category, 0])) as Boxes;
const sheetWith = (boxes: Partial<Boxes>) => makeSheet({ ...zeros, ...boxes }, 0);
const faces = (text: string) => Array.from(text, Number);

/** The first sheet's player is to move. */
function viewOf(sheets, dice = "", rollsLeft = 2, more = {}) {
  const rolls = dice ? range(3 - rollsLeft).map(() => ({ keep: [], dice: faces(dice) })) : [];
  const state = { turn: 0, rolls, sheets, latestTurns: sheets.map(() => null), departed: [] };
  return { ...yahtzee.view(state, 0), ...more };
}

const lastTurn = sheetWith({ "three-of-a-kind": null });
const behind = viewOf([lastTurn, sheetWith({ "full-house": 25 })], "33356", 1);
const hintOn = (view) => engine.hint(view, 0);

describe("every keep and box has the chance that brute force gives it", () => {
  const nearBonus = { threes: 9, fives: 20, sixes: 24 };
  test.each<[string, Partial<Boxes>, Partial<Boxes>]>([
    ["a last turn each", { "three-of-a-kind": null, twos: 4 }, { chance: null }],
    ["a bonus at stake", { ...nearBonus, fours: null }, { ...nearBonus, "large-straight": null }],
    ["jokers that pay", { yahtzee: 50, "full-house": null }, { yahtzee: 50, sixes: null }],
    ["two turns against one", { yahtzee: null, ones: null, twos: 2 }, { twos: null }],
    [
      "two turns each",
      { "full-house": null, yahtzee: null },
      { "small-straight": null, ones: null },
    ],
    [
      "two turns and a score to beat",
      { ...nearBonus, fours: null, "full-house": null },
      { ...nearBonus, "large-straight": 40 },
    ],
    [
      "three turns and a score to beat",
      { ones: null, "large-straight": null, yahtzee: null },
      { sixes: 12, "small-straight": 30 },
    ],
  ])("with %s", (_, own, rival) => {
    const sheets = [sheetWith(own), sheetWith(rival)];
    const plain = plainSolver(([one, other]) => (1 + Math.sign(one.total - other.total)) / 2);
    const chances = new Set();
    for (const dice of ["22222", "66666", "43214", "45446"]) {
      for (const rollsLeft of range(3)) {
        const { options, chance, estimate } = hintOn(viewOf(sheets, dice, rollsLeft));
        const truths = options.map(({ move }) => plain(sheets, faces(dice), rollsLeft, move));
        expect(estimate).toBe(false);
        expect(chance).toBeCloseTo(Math.max(...truths), 9);
        options.forEach((it, at) => expect(it.chance ?? chance).toBeCloseTo(truths[at], 9));
        truths.forEach((truth) => chances.add(truth));
      }
    }
    expect(chances.size).toBeGreaterThan(10);
  });
});

describe("a hint", () => {
  test("takes a small chance over a certain loss, and so does the perfect bot", () => {
    const { text, options } = hintOn(behind);
    expect(text).toBe(
      "You need 26. Keep the five and the six: 8% to win. “Three of a kind for 20” averages more points, but can’t win.",
    );
    expect(options[0]).toMatchObject({ figure: "7.9%", move: { keep: [3, 4] } });
    expect(engine.botMove("perfect", behind, 0, seededRandom(1))).toEqual(options[0].move);
  });

  test("treats a score to beat as a rival who has finished", () => {
    const { text, options } = hintOn(behind);
    expect(hintOn(viewOf([lastTurn], "33356", 1, { toBeat: 25 }))).toMatchObject({ text, options });
  });

  test.each([
    [16, "33344", 1, "You need 17. Three of a kind for 17: 100% to win."],
    [20, "33356", 0, "You need 21. Three of a kind for 20: a tie."],
    [31, "33311", 2, "You can’t catch up, so play for the total. Keep the three threes."],
    [25, "", 2, "You need 26. Throw the dice: 27% to win."],
  ])("with %i to beat, and %s with %i throws left: %s", (toBeat, dice, rollsLeft, text) => {
    expect(hintOn(viewOf([lastTurn], dice, rollsLeft, { toBeat })).text).toBe(text);
  });

  test("says how the game stands in its last turns", () => {
    const own = sheetWith({ yahtzee: 50, twos: null, "large-straight": null });
    const rival = sheetWith({
      yahtzee: 50,
      "large-straight": 40,
      sixes: 30,
      fives: 25,
      ones: null,
    });
    expect(hintOn(viewOf([own, rival], "22346", 0)).text).toMatch(
      /^You are 95 behind\. Twos for 4: [1-5]% to win\.$/,
    );
  });

  test("plays for the total once the game is won", () => {
    const own = sheetWith({ "three-of-a-kind": null, ones: null, "large-straight": 40 });
    const { text, options } = hintOn(viewOf([own, sheetWith({ twos: null })], "33311"));
    expect(text).toMatch(/^You can’t be caught, so play for the total\./);
    expect(options).toEqual(hintOn(viewOf([own], "33311")).options);
  });

  test("minds neither a rival who has left, nor a full sheet that is already beaten", () => {
    const [low, high] = [sheetWith({ ones: 1 }), sheetWith({ yahtzee: 50, chance: null })];
    const [own, rival] = [sheetWith({ chance: null }), sheetWith({ sixes: null, twos: 6 })];
    const crowd = viewOf([own, high, rival, low], "12346", 2, {
      departed: [{ seat: 1, why: "resigned" }],
    });
    const { text, options, chances } = hintOn(viewOf([own, rival], "12346"));
    expect(hintOn(crowd)).toMatchObject({ text, options, estimate: false });
    expect(hintOn(crowd).chances).toEqual([chances[0], 0, expect.closeTo(chances[1], 9), 0]);
  });

  test.each([2, 3, 8])("gives %i players an equal chance at the start, as an estimate", (seats) => {
    const { chances, estimate } = hintOn(viewOf(range(seats).map(() => makeSheet(open, 0))));
    expect(estimate).toBe(true);
    expect(sum(chances)).toBeCloseTo(1, 9);
    for (const chance of chances) expect(Math.abs(chance - 1 / seats)).toBeLessThan(0.012);
  });
  const open = Object.fromEntries(CATEGORIES.map((category) => [category, null])) as Boxes;

  test("never says to keep all five", () => {
    for (const match of playOut(newMatch("yahtzee", 2, {}, 5), seededRandom(5)).slice(0, -1)) {
      const [best] = hintOn(yahtzee.view(match.snapshot, 0)).options;
      expect(best?.act.faces?.length).not.toBe(5);
    }
  });
});

test("the table of spreads is loaded for a rival, and not for a game alone", async () => {
  const fresh = await load();
  const pair = yahtzee.view(newMatch("yahtzee", 2).snapshot, 0);
  await fresh.prepare(viewOf([lastTurn]));
  expect(() => fresh.hint(pair, 0)).toThrow("not prepared");
  await fresh.prepare(pair);
  expect(fresh.hint(pair, 0)).toEqual(hintOn(pair));
});

describe("a review", () => {
  /** A last turn of the first seat against a full sheet, in which it makes these moves. */
  function reviewAfter(view, ...steps: [move: object, dice?: string][]) {
    let before = view;
    const moves = steps.map(([move, thrown = ""], index) => {
      const dice = faces(thrown);
      const state = unwrap(yahtzee.play(before, 0, move, () => dice.shift() - 1));
      const played = { index, seat: 0, move, before, after: yahtzee.view(state, 0) };
      before = played.after;
      return played;
    });
    return engine.review({ moves, view: before, outcome: yahtzee.status(before) }, 0);
  }
  const takeIt = { type: "score", category: "three-of-a-kind" };

  test("praises a risk that was the only way to win, even if it fails", () => {
    const review = reviewAfter(behind, [{ type: "roll", keep: [3, 4] }, "124"], [takeIt]);
    expect(review.bestMoment).toBe(0);
    expect(review.decisions[0]).toMatchObject({
      cost: 0,
      verdict: "The best choice",
      why: "You played to win. “Three of a kind for 20” averages more points, but can’t win.",
    });
  });

  test("blames a safe score that lost for certain, and says that it decided the game", () => {
    const review = reviewAfter(behind, [takeIt]);
    expect(review.decisions[0]).toMatchObject({
      oversight: "ignored-score",
      best: "Keep the five and the six",
      verdict: "0% to win, not 8%",
      why: "You needed 26. This gave up your last chance to win.",
    });
    expect(review.summary).toBe(
      "You scored 20, and your rival 25. Turn 13 decided the game. You chose “Three of a kind for 20”, which took your chance from 8% to 0%.",
    );
  });

  test.each([2, 3])(
    "draws the chance after each turn of %i, and finds no fault in perfect play",
    async (seats) => {
      const end = await botGame("yahtzee", Array(seats).fill("perfect"), {}, seats);
      for (const seat of range(seats)) {
        const review = await reviewOf(end, seat);
        const { labels, series, mark } = review.chart;
        const { values } = series[0];
        const hasWon = end.result.winners.includes(seat);
        expect([review.skill, figuresOf(review)["Chance given away"]]).toEqual([100, "0.0%"]);
        expect(labels.filter(Boolean)).toEqual(["Start", ...range(13).map((it) => `${it + 1}`)]);
        expect([values.length, values.at(-1)]).toEqual([13 * seats + 1, hasWon ? 100 : 0]);
        expect(values[mark.at] > values[mark.at - 1]).toBe(hasWon);
        expect(review.summary).toMatch(
          new RegExp(`[Tt]urn ${Math.ceil(mark.at / seats)} (decided|did most)`),
        );
      }
    },
  );

  test("says who gave a game up, and names no deciding turn", async () => {
    const end = afterMoves(newMatch("yahtzee", 2), [0, RESIGN]);
    const [left, stayed] = [await reviewOf(end, 0), await reviewOf(end, 1)];
    expect(left.summary).toBe("You stopped at 0, with 50% to win.");
    expect(stayed.summary).toBe("The game ended early, when you had 0, with 50% to win.");
    expect(left.chart.mark).toBeUndefined();
  });

  test("speaks of no risk in a sure win that only left points behind", () => {
    const own = sheetWith({ fours: null, threes: 15, fives: 20, sixes: 24 });
    const view = viewOf([own, sheetWith({ yahtzee: 50, "full-house": 25 })], "11346", 2);
    expect(hintOn(view).text).toBe(
      "You need 17, and the upper bonus would bring 35. Keep the four: you can win whatever falls.",
    );
    const { decisions } = reviewAfter(view, [{ type: "score", category: "fours" }]);
    expect(decisions).toMatchObject([
      {
        verdict: "Cost 5 points",
        why: "You had a throw to spare, and these dice could be improved.",
      },
    ]);
  });

  test("of a challenge goes by its score to beat, as do its puzzles", async () => {
    const end = await botGame("yahtzee", ["medium"], {}, 3);
    const record = { ...recordOf(end), toBeat: end.result.scores[0] + 5 };
    const review = unwrap(await reviewRecord(record, 0));
    for (const text of [review.summary, review.takeaway]) {
      expect(text).toContain(`You fell 5 short of ${record.toBeat}.`);
    }
    expect(review.chart.series[0].values.at(-1)).toBe(0);
    const puzzles = await puzzlesFrom(record, 0, review);
    expect(puzzles.map(({ view }) => view.toBeat)).toEqual([record.toBeat, record.toBeat]);
    expect(puzzles[0].task).toMatch(/^Play to win\. You need \d+/);
  });
});

describe("a puzzle", () => {
  test("keeps its rival, and is solved by playing to win", () => {
    const seatedSecond = { ...behind, turn: 1, sheets: behind.sheets.toReversed() };
    const { view, seat, seatCount, task, answer, reason } = engine.puzzles.pose(seatedSecond, 1);
    expect([view.sheets, seat, seatCount]).toEqual([behind.sheets, 0, 2]);
    expect(task).toMatch(/^Play to win\. You need 26\./);
    expect(reason).toMatch(/^Keep the five and the six: 8% to win\./);
    expect(engine.puzzles.pose(view, seat)).toMatchObject({ view, task, answer, reason });
    expect(engine.puzzles.mark(view, answer).isRight).toBe(true);
    expect(engine.puzzles.mark(view, { type: "score", category: "three-of-a-kind" }).fault).toBe(
      "That can’t win. Try again.",
    );
  });

  test("from a game that was already lost is for the total", () => {
    const lost = viewOf([lastTurn, sheetWith({ yahtzee: 50 })], "66611", 1);
    expect(engine.puzzles.pose(lost, 0)).toMatchObject({
      seatCount: 1,
      answer: { keep: [0, 1, 2] },
    });
  });
});

import { describe, expect, test } from "vitest";
import { Mastermind, matchView, range, RESIGN, sum, unwrap, type MatchState } from "#rules";
import { botGame, figuresOf, finishedMatch, reviewOf } from "#test/support/bot-games.ts";
import { afterMoves, newMatch, refusalOf } from "#test/support/matches.ts";
import { seededRandom } from "#test/support/playout.ts";
import { textOf } from "./codes.ts";
import { load, loadSolve } from "./index.ts";
import { createJudge } from "./judge.ts";
import { positionAfter } from "./position.ts";
import { reviewMatch } from "./review.ts";
import { STANDARD_SHAPE } from "./standard.ts";

const engine = await load();
const solve = await loadSolve();
const SECRETS = range(1296).map((code) => textOf(STANDARD_SHAPE, code));

const viewOf = (match: MatchState, seat = 1) => matchView(match, seat) as Mastermind.View;

/** Seat 0 sets the secret, and seat 1 guesses. */
function play(secret: string, guesses: string[], options = {}): MatchState {
  const moves = guesses.map((code): [number, object] => [1, { type: "guess", code }]);
  const start = newMatch("mastermind", 2, options);
  return afterMoves(start, [0, { type: "set-code", code: secret }], ...moves);
}

describe("the perfect bot", () => {
  test.each([
    ["counts", 5626, 5],
    ["letters", 4211, 4],
  ] as const)("with %s needs %i guesses in all, and %i at most", (clues, total, most) => {
    const start = viewOf(play("AAAA", [], { clues }));
    const counts = SECRETS.map((secret) => {
      const guesses: Mastermind.Guess[] = [];
      while (guesses.at(-1)?.code !== secret) {
        const { code } = engine.botMove("perfect", { ...start, guesses }, 1, seededRandom(1));
        guesses.push(Mastermind.judgeGuess(secret, code, clues));
      }
      expect(unwrap(solve(secret, { clues }))).toEqual(guesses.map(({ code }) => code));
      return guesses.length;
    });
    expect([sum(counts), Math.max(...counts)]).toEqual([total, most]);
  });

  test("never spends its last guess on a code that can't be right", async () => {
    for (const seed of range(40)) {
      const end = await botGame(
        "mastermind",
        ["perfect"],
        { clues: "counts", maxGuesses: 3 },
        seed,
      );
      const guesses = viewOf(end, 0).guesses;
      const last = guesses.at(-1)!.code;
      for (const it of guesses.slice(0, -1)) {
        expect(Mastermind.judgeGuess(last, it.code, "counts")).toEqual(it);
      }
    }
  });

  test("breaks the largest code", async () => {
    const options = { length: 6, colours: 8, clues: "counts" };
    expect((await botGame("mastermind", ["perfect"], options)).result?.winners).toEqual([0]);
  });
});

describe("a weaker bot", () => {
  const gamesOf = (level: "easy" | "hard") =>
    Promise.all(range(20).map((seed) => botGame("mastermind", [level], {}, seed)));
  const contradictionsBy = async (level: "easy" | "hard") => {
    const reviews = await Promise.all((await gamesOf(level)).map((game) => reviewOf(game)));
    return sum(reviews.map((it) => Number(figuresOf(it)["Guesses that contradicted a clue"])));
  };

  test("overlooks clues when easy, and never when hard", async () => {
    expect(await contradictionsBy("easy")).toBeGreaterThan(10);
    expect(await contradictionsBy("hard")).toBe(0);
  });

  test("never repeats a guess", async () => {
    for (const { guesses } of (await gamesOf("easy")).map((game) => viewOf(game, 0))) {
      expect(new Set(guesses.map(({ code }) => code)).size).toBe(guesses.length);
    }
  });

  test("shies from repeated letters when it sets a code", () => {
    const view = viewOf(newMatch("mastermind", 2), 0);
    const withRepeats = (level: "easy" | "perfect") =>
      range(100).filter(
        (n) => new Set(engine.botMove(level, view, 0, seededRandom(n)).code).size < 4,
      );
    expect(withRepeats("easy").length).toBeLessThan(30);
    expect(withRepeats("perfect").length).toBeGreaterThan(60);
  });
});

describe("the beginner bot", () => {
  const roundsOf = async (level: "beginner" | "easy") => {
    const games = range(200).map((seed) => botGame("mastermind", [level], {}, seed));
    return (await Promise.all(games)).map((game) => viewOf(game, 0).past[0]!);
  };

  test("needs two guesses more than easy, and breaks most codes but far from all", async () => {
    const [beginner, easy] = [await roundsOf("beginner"), await roundsOf("easy")];
    const meanOf = (rounds: Mastermind.Round[]) =>
      sum(rounds.map(({ guesses }) => guesses.length)) / rounds.length;
    expect(meanOf(beginner)).toBeGreaterThan(meanOf(easy) + 2);
    const solved = beginner.filter(Mastermind.isSolved).length;
    expect(solved).toBeGreaterThan(100);
    expect(solved).toBeLessThan(160);
  });

  test("sets a code with no letter twice, where there are letters enough", () => {
    const codeFor = (options: object, seed: number) =>
      engine.botMove(
        "beginner",
        viewOf(newMatch("mastermind", 2, options), 0),
        0,
        seededRandom(seed),
      ).code;
    expect(range(50).filter((seed) => new Set(codeFor({}, seed)).size < 4)).toEqual([]);
    expect(codeFor({ colours: 2 }, 1)).toMatch(/^[AB]{4}$/);
  });
});

test("solving takes either case and letter clues by default, and names a fault", () => {
  expect(unwrap(solve(" abcd "))).toEqual(["ABCD"]);
  expect(refusalOf(solve("ABCDE")).code).toBe("code-too-long");
  expect(refusalOf(solve("ABCG")).code).toBe("bad-letter");
});

describe("a hint", () => {
  test.each([
    ["CCCC", 256],
    ["CCAC", 256],
    ["ACCC", 256],
    ["ABCD", 208],
    ["AACC", 114],
  ])("counts the published number of codes after AABB against %s", (secret, count) => {
    const hint = engine.hint(viewOf(play(secret, ["AABB"], { clues: "counts" })), 1);
    expect(hint).toMatchObject({ count, estimate: false });
    expect(hint.codes).toHaveLength(Math.min(count, 120));
  });

  test("names the codes when few are left", () => {
    const hintAfter = (...guesses: string[]) => engine.hint(viewOf(play("ABCD", guesses)), 1).text;
    expect(hintAfter("ABCE")).toMatch(
      /^5 codes are still possible: ABCA, ABCB, ABCC, ABCD and ABCF\. A best guess is \w{4}, which can't be the secret/,
    );
    expect(hintAfter("ABDC")).toBe("1 code is still possible: ABCD.");
  });

  test("points out the clues of a real game that contradict each other", () => {
    const clues = [
      ["AABB", 0, 0],
      ["CDEF", 1, 1],
      ["ABAB", 1, 0],
    ];
    const guesses = clues.map(([code, exact, misplaced]) => ({ code, exact, misplaced }));
    expect(
      engine.hint({ ...viewOf(play("ABCD", [], { clues: "counts" })), guesses }, 1),
    ).toMatchObject({
      conflict: [1, 3],
      text: "No code fits: the clues to guesses 1 and 3 contradict each other.",
    });
  });

  test("labels its guess an estimate at another size, or past its work limit", () => {
    const hint = engine.hint(viewOf(play("ABCDE", [], { length: 5 })), 1);
    expect(hint).toMatchObject({ count: 7776, estimate: true });
    expect(hint.text).toContain("by estimate");
    const { options, guesses } = viewOf(play("ABCD", ["EEEE"]));
    expect(createJudge(0).advise(positionAfter(options, guesses)).estimate).toBe(true);
  });
});

describe("a review", () => {
  const wasteful = play("ABCD", ["EEEE", "ABDC", "ABDE", "ABCD"]);

  test("shows the codes left, and which clues a guess contradicted", async () => {
    const { summary, chart, decisions, estimate } = await reviewOf(wasteful, 1);
    expect(summary).toBe("You broke the code in 4 guesses. 1 guess contradicted an earlier clue.");
    expect(chart.series[0]!.values).toEqual([1296, 625, 1, 1, 1]);
    expect(estimate).toBe(false);
    expect(decisions[0]).toMatchObject({ best: "ABCD", cost: (4918 - 4211) / 1296 });
    expect(decisions[2]).toMatchObject({ played: "ABDE", best: "ABCD", cost: 1 });
    expect(decisions[2]).toMatchObject({
      oversight: "contradiction",
      why: "It contradicted the clues to guesses 1 and 2, so it could not be right.",
      notes: ["Left 1 of 1 code: ABCD."],
    });
  });

  test("calls a first guess that is right luck, and no skill", async () => {
    const review = await reviewOf(play("FEDC", ["FEDC"]), 1);
    expect(review).toMatchObject({ skill: null, luck: 99 });
    expect(figuresOf(review)).toMatchObject({
      "Perfect play averages": "3.2",
      "Guesses given away": "0.0",
    });
  });

  test.each(["letters", "counts"])("finds no fault in the perfect bot with %s", async (clues) => {
    const { decisions } = await reviewOf(
      await botGame("mastermind", ["perfect"], { clues, rounds: 5 }),
    );
    expect(decisions.filter(({ cost, estimate }) => cost > 0 || estimate)).toEqual([]);
  });

  test("charges a last guess that could not be right with the chance that it gave up", async () => {
    const review = await reviewOf(play("ABCD", ["ABCE", "FFFF"], { maxGuesses: 2 }), 1);
    expect(review.decisions[1]).toMatchObject({ cost: 1 / 5, estimate: false });
    expect(review.summary).toContain("did not break the code: 2 guesses left 4 codes possible");
  });

  test("labels what it had no time to search", () => {
    const review = reviewMatch(finishedMatch(wasteful, 1), 1, undefined, 0);
    expect(review.decisions.map(({ estimate }) => estimate)).toEqual([false, true, false, false]);
    expect(figuresOf(review)).toHaveProperty(["Guesses given away (estimate)"]);
  });

  test("shows a setter how the code held up", async () => {
    const { summary, chart } = await reviewOf(wasteful, 0);
    expect(summary).toBe("You had no code to break. Your opponent broke the code in 4 guesses.");
    expect(chart.labels).toHaveLength(5);
  });
});

test("the daily is three codes with letter clues, and an unsolved one counts 11", () => {
  const start = newMatch("mastermind", 1, engine.daily.deal(seededRandom(1)).options);
  const { secret } = start.snapshot as Mastermind.State;
  const end = afterMoves(start, [0, { type: "guess", code: secret }], [0, RESIGN]);
  expect(start.options).toMatchObject({ clues: "letters", rounds: 3, maxGuesses: 10 });
  expect(engine.daily.score(viewOf(end, 0), 0, end.result!)).toBe(1 + 11 + 11);
});

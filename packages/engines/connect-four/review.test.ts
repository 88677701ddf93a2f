import { describe, expect, it } from "vitest";
import { emptyBoard, type Options } from "#rules/connect-four/index.ts";
import { botGame } from "#test/support/bot-games.ts";
import { recordOf } from "#test/support/matches.ts";
import { lessonsIn, reviewRecord } from "../index.ts";
import { BOOK_BYTES } from "./book.ts";
import { TOKENS } from "./daily.ts";
import { playColumns, seeded } from "./fixtures.ts";
import { load } from "./index.ts";
import { reviewMatch } from "./review.ts";
import { createSolver } from "./solver.ts";

const engine = await load();

describe("a review", () => {
  const edgeGame = playColumns("1717171");

  it("marks a move that changed the outcome, beside the columns that would not have", () => {
    const { decisions, summary, estimate } = engine.review(edgeGame, 0);
    expect(decisions[0]).toMatchObject({
      index: 0,
      title: "Move 1",
      played: "Column 1",
      best: "Column 4",
      cost: 2,
      verdict: "Turned a win into a loss",
    });
    expect(decisions.at(-1)).toMatchObject({ index: 6, cost: 0, verdict: "Won the game" });
    expect(summary).toMatch(/^You missed nothing plain, and \d subtle moves? changed the outcome/);
    expect(estimate).toBe(false);
  });

  it("charts the game from each seat's side", () => {
    const [ours, theirs] = [0, 1].map((seat) => engine.review(edgeGame, seat).chart);
    const values = ours!.series[0]!.values;
    expect([values[0], values[1], values.at(-1)]).toEqual([1, -1, 1]);
    expect(theirs!.series[0]!.values).toEqual(values.map((value) => 0 - value));
    expect(ours!.labels).toHaveLength(values.length);
  });

  it("tells of the opponent's slips", () => {
    expect(engine.review(edgeGame, 1).decisions[0]!.notes).toEqual([
      "Your opponent's column 1 had turned a loss into a win for you.",
    ]);
  });

  it.each([1, 2] as const)("offers a retry of each slip when player %i began", (first) => {
    const match = playColumns("1717171", { board: emptyBoard(), first });
    const decisions = [0, 1].flatMap((seat) => engine.review(match, seat).decisions);
    expect(decisions.filter(({ retry }) => retry).length).toBeGreaterThan(1);
    for (const { retry, cost, index } of decisions) {
      expect(retry !== undefined).toBe(cost > 0);
      if (!retry) continue;
      const { board, next } = match.moves[index]!.before;
      expect(playColumns("", retry.options as Options).view).toMatchObject({ board, next });
    }
  });

  it("notes a missed four, even if the game was still won", () => {
    expect(engine.review(playColumns("4455371"), 0).decisions.at(-1)).toMatchObject({
      oversight: "missed-win",
      why: "Column 2 or 6 would have won at once.",
    });
  });

  it("leads with a failure to block, even in a game that was already lost", () => {
    const review = engine.review(playColumns("4147474"), 1);
    expect(lessonsIn(review)[0]).toMatchObject({
      title: "Move 6",
      best: "Column 4",
      why: "Your opponent had three in a line, and needed only column 4.",
    });
    expect(review.skill).toBeLessThan(30);
  });

  it.each([
    ["4453", 1, null],
    ["44551", 0, "missed-trap"],
    ["4455", 1, "allowed-trap"],
    ["112273634", 0, "gave-win"],
  ])("after %s, seat %i's last move is the oversight %s", (columns, seat, oversight) => {
    expect(engine.review(playColumns(columns), seat).decisions.at(-1).oversight).toBe(oversight);
  });

  it("deals puzzles that no daily could be", () => {
    for (const seed of ["a", "b", "c"]) {
      const { view } = engine.puzzles.deal("hard", seeded(seed));
      const tokens = view.board.flat().filter(Boolean).length;
      expect(tokens < TOKENS.fewest || tokens > TOKENS.most).toBe(true);
    }
  });

  it("offers each retry against the bot that was played", async () => {
    const seats = [{ kind: "human" }, { kind: "bot", level: "hard" }];
    const record = { ...recordOf(await botGame("connect-four", ["easy", "hard"])), seats };
    expect(lessonsIn((await reviewRecord(record, 0)).value)[0].retry.level).toBe("hard");
  });

  it("finds no fault in sound moves, or in a game resigned before any", () => {
    const sound = playColumns("444");
    const verdicts = (seat: number) => engine.review(sound, seat).decisions.map((it) => it.verdict);
    expect(verdicts(0)).toEqual(["Kept the win", "Kept the win"]);
    expect(verdicts(1)).toEqual(["Already lost to perfect play"]);
    expect(engine.review(playColumns(""), 0)).toMatchObject({
      summary: "None of your moves changed the outcome.",
      decisions: [],
    });
  });

  it("follows a game past the book to a draw, reporting progress", () => {
    const progress: number[] = [];
    const match = playColumns("566243567777216617761432353515534444211223");
    const { chart, decisions } = engine.review(match, 0, (done) => progress.push(done));
    const values = chart.series[0]!.values;
    expect(values.at(-1)).toBe(0);
    expect(decisions.map(({ cost }) => Math.floor(cost))).toEqual(
      decisions.map(({ index }) => values[index]! - values[index + 1]!),
    );
    expect(decisions.every(({ cost }) => cost >= 0)).toBe(true);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect([progress.length, progress.at(-1)]).toEqual([43, 1]);
  });

  it("blames no move that it could not solve, and says that it is an estimate", async () => {
    const oracle = { solver: await createSolver(2 ** 20), book: new Uint8Array(BOOK_BYTES) };
    expect(reviewMatch(oracle, playColumns("17"), 0, undefined, 100)).toMatchObject({
      estimate: true,
      summary: "None of your moves that could be solved changed the outcome.",
      decisions: [{ cost: 0, estimate: true, verdict: "Too deep to solve here" }],
    });
  });
});

it("a puzzle with two winning columns says what each does", () => {
  const { reason } = engine.puzzles.pose(
    playColumns("16664334464436634331151557112").moves.at(-1)!.before,
    0,
  )!;
  expect(reason).toMatch(
    /^Column 2\. .* wins in 2 moves .*\. Column 7 wins too, in 3 moves\. No other/,
  );
});

// What every engine promises, whatever its game.
import { beforeAll, describe, expect, test } from "vitest";
import { BOT_LEVELS, GAME_IDS, GAMES, matchView, range, refereeMove, RESIGN } from "#rules";
import { matchStatus, seatsToMove, timeOut, unwrap } from "#rules";
import type { GameId, MatchState } from "#rules";
import { botGame, reviewOf } from "#test/support/bot-games.ts";
import { afterMoves, deepFreeze, newMatch, recordOf, refusalOf } from "#test/support/matches.ts";
import { playOut, seededRandom } from "#test/support/playout.ts";
import { loadEngine, mistakesIn, playBots, puzzlesFrom, reviewRecord } from "./index.ts";
import type { Engine, Review } from "./index.ts";
import { GRADES } from "./puzzle.ts";

/** Beside each game's defaults: its corners. */
const OTHER_OPTIONS: Partial<Record<GameId, object[]>> = {
  adagrams: [{ rounds: 1, dictionary: false }],
  mastermind: [
    { length: 3, colours: 2, maxGuesses: 30, rounds: 2 },
    { length: 5, colours: 4, clues: "counts", maxGuesses: 3 },
    { maxGuesses: 1 },
  ],
};

const BROKEN_TEXT = /undefined|NaN|Infinity|null|\[object|^\s*$/;

function expectWellFormed(review: Review, match: MatchState) {
  expect(JSON.parse(JSON.stringify(review))).toEqual(review);
  const { summary, figures, chart, decisions } = review;
  const texts = decisions.flatMap((it) => [
    it.title,
    it.played,
    it.best,
    it.verdict,
    it.why,
    it.notes,
  ]);
  for (const text of [
    summary,
    review.takeaway,
    ...figures.flatMap(Object.values),
    ...texts.flat(),
  ]) {
    expect(text ?? "none").not.toMatch(BROKEN_TEXT);
  }
  for (const gauge of [review.skill, review.luck]) expect([null, ...range(101)]).toContain(gauge);
  const faultless = decisions.filter(({ cost }) => cost === 0);
  expect([null, ...faultless.map(({ index }) => index)]).toContain(review.bestMoment);
  expect(chart.labels.length).toBeGreaterThan(0);
  for (const { values } of chart.series) expect(values).toHaveLength(chart.labels.length);

  const indices = decisions.map(({ index }) => index);
  expect(indices).toEqual(indices.toSorted((a, b) => a - b));
  for (const { index, cost, played, best, estimate } of decisions) {
    expect(match.log[index]).toBeDefined();
    expect(cost).toBeGreaterThanOrEqual(0);
    expect(cost > 0).toBe(played !== best);
    if (estimate) expect(review.estimate).toBe(true);
  }
  const costs = mistakesIn(review).map(({ cost }) => cost);
  expect(costs).toEqual(costs.filter((cost) => cost > 0).sort((a, b) => b - a));
}

describe.each(GAME_IDS)("the %s engine", (game) => {
  const { min, max } = GAMES[game].seats;
  const seatings = [...new Set([min, Math.min(max, 3)])];
  const playouts = [{}, ...(OTHER_OPTIONS[game] ?? [])].flatMap((options, seed) =>
    seatings.map((seats) => playOut(newMatch(game, seats, options, seed), seededRandom(seed))),
  );
  /** A few unfinished positions from each, spread from its start to its last move. */
  const positions = playouts.flatMap((all) =>
    [0, 0.35, 0.7, 1].map((share) => all[Math.round(share * (all.length - 2))]!),
  );
  const turnIn = (match: MatchState) => {
    const seat = seatsToMove(match)[0]!;
    return { seat, view: deepFreeze(structuredClone(matchView(match, seat))) };
  };
  let engine: Engine;
  beforeAll(async () => {
    engine = await loadEngine(game);
  });

  test("is loaded once", async () => {
    expect(await loadEngine(game)).toBe(engine);
  });

  test.each(BOT_LEVELS)("%s makes a move that a referee accepts, and repeats it", async (level) => {
    for (const match of positions) {
      const { seat, view } = turnIn(match);
      const move = engine.botMove(level, view, seat, seededRandom(1));
      const { step } = matchStatus(match) as { step: number };
      expect(await refereeMove(match, { id: "bots-move", seat, step, move })).toMatchObject({
        ok: true,
      });
      expect(engine.botMove(level, view, seat, seededRandom(1))).toEqual(move);
    }
  });

  test.each(BOT_LEVELS.slice(0, -1))("%s varies its play", (level) => {
    const variesIn = (match: MatchState) => {
      const { seat, view } = turnIn(match);
      const moves = range(8).map((n) => engine.botMove(level, view, seat, seededRandom(n)));
      return new Set(moves.map((move) => JSON.stringify(move))).size > 1;
    };
    expect(playouts.flat().some((match) => !match.result && variesIn(match))).toBe(true);
  });

  test("bots finish a game at a full table", async () => {
    const levels = range(max).map((seat) => BOT_LEVELS[seat % BOT_LEVELS.length]!);
    expect((await botGame(game, levels)).result).toMatchObject({ reason: "finished" });
  });

  test("bots stop when a person is to move", async () => {
    const match = await playBots(newMatch(game, 2), ["easy", null]);
    expect(seatsToMove(match)).toEqual([1]);
  });

  test("a hint is plain data with a sentence, and the same each time", () => {
    for (const { seat, view } of positions.map(turnIn)) {
      const hint = engine.hint(view, seat);
      expect(hint.text).toMatch(/^[A-Z\d].*\.$/);
      expect(hint.text).not.toMatch(BROKEN_TEXT);
      expect(structuredClone(hint)).toEqual(engine.hint(view, seat));
    }
  });

  test("every seat's review is well formed, and reports its progress", async () => {
    for (const match of playouts.map((all) => all.at(-1)!)) {
      for (const seat of range(match.seatCount)) {
        const steps: number[] = [];
        const review = unwrap(await reviewRecord(recordOf(match), seat, (it) => steps.push(it)));
        expectWellFormed(review, match);
        for (const { index } of review.decisions) expect(match.log[index]!.seat).toBe(seat);
        expect(steps).toEqual(steps.filter((done) => done >= 0).sort((a, b) => a - b));
        expect(steps.at(-1)).toBe(1);
      }
    }
  });

  test.each([
    ["resigning", (match: MatchState) => afterMoves(match, [seatsToMove(match)[0]!, RESIGN])],
    ["running out of time", timeOut],
  ])("a game ended by %s has a review", async (_, leave) => {
    for (let match of positions.filter((_, at) => at % 2 === 0)) {
      while (!match.result) match = leave(match);
      for (const seat of range(match.seatCount)) {
        expectWellFormed(await reviewOf(match, seat), match);
      }
    }
  });

  test("a game that is tried again is judged from there alone", async () => {
    const start = playouts[0]!;
    const { log } = start.at(-1)!;
    const own = (await reviewOf(start.at(-1)!)).decisions;
    const given = own[Math.floor(own.length / 2)]!.index;
    expect(own.some(({ index, cost }) => index < given && cost > 0)).toBe(true);

    const levels = range(min).map(() => "perfect" as const);
    const played = await playBots(start[given]!, levels);
    const resigned = afterMoves(start[given]!, [log[given]!.seat, RESIGN]);
    for (const end of [played, resigned]) {
      const review = unwrap(await reviewRecord(recordOf(end), 0, undefined, given));
      expectWellFormed(review, end);
      expect(review.decisions.filter(({ index }) => index < given)).toEqual([]);
      expect(review.decisions.length > 0 || end === resigned).toBe(true);
      if (end === played) expect(mistakesIn(review)).toEqual([]);
      if (end === played) expect([null, 100]).toContain(review.skill);
    }
  });

  test("a seat that the game lacks, or an unfinished game, has no review", async () => {
    const record = recordOf(playouts[0]!.at(-1)!);
    expect(refusalOf(await reviewRecord(record, max)).code).toBe("no-such-seat");
    expect(refusalOf(await reviewRecord({ ...record, moves: [] }, 0)).code).toBe("not-played");
    const unknown = { ...record, rulesVersion: "0" };
    expect(refusalOf(await reviewRecord(unknown, 0)).code).toBe("unknown-rules");
  });

  function expectSoundPuzzle(puzzle) {
    expect(JSON.parse(JSON.stringify(puzzle))).toEqual(puzzle);
    for (const text of [puzzle.task, puzzle.reason]) expect(text).not.toMatch(BROKEN_TEXT);
    expect(engine.puzzles.mark(puzzle.view, puzzle.answer).isRight).toBe(true);
    // The site keeps a puzzle without its sentences, and poses it again to get them.
    expect(engine.puzzles.pose(puzzle.view, puzzle.seat)).not.toBeNull();
  }

  test.each(GRADES)("%s puzzles differ, and the perfect bot solves them", (grade) => {
    const puzzles = range(3).map((seed) => engine.puzzles.deal(grade, seededRandom(seed)));
    expect(new Set(puzzles.map(({ view }) => JSON.stringify(view))).size).toBe(3);
    for (const { view, seat } of puzzles) {
      const move = engine.botMove("perfect", view, seat, seededRandom(1));
      expect(engine.puzzles.mark(view, move)).toEqual({ isRight: true, fault: "" });
    }
    puzzles.forEach(expectSoundPuzzle);
  });

  test("mistakes become puzzles in which the same move is wrong, unless made in a daily", async () => {
    const record = recordOf(playouts[0]!.at(-1)!);
    const review = unwrap(await reviewRecord(record, 0));
    const puzzles = await puzzlesFrom(record, 0, review);
    expect(puzzles.length).toBeGreaterThan(0);
    puzzles.forEach(expectSoundPuzzle);
    for (const { index } of mistakesIn(review).filter(({ oversight }) => oversight)) {
      const puzzle = engine.puzzles.pose(matchView(playouts[0]![index]!, 0), 0);
      if (puzzle)
        expect(engine.puzzles.mark(puzzle.view, record.moves[index].move).fault).toMatch(/\.$/);
    }
    expect(await puzzlesFrom({ ...record, daily: { day: "2026-01-01" } }, 0, review)).toEqual([]);
  });

  test("a mistake that was made twice is one puzzle", async () => {
    const record = recordOf(playouts[0]!.at(-1)!);
    const review = await reviewOf(playouts[0]!.at(-1)!);
    const counts = [];
    for (const mistake of mistakesIn(review).slice(0, 4)) {
      const twice = { ...review, decisions: [mistake, mistake] };
      counts.push((await puzzlesFrom(record, 0, twice)).length);
    }
    expect(Math.max(...counts)).toBe(1);
  });

  test("the daily has one player, for whom playing well beats resigning", async () => {
    const deal = engine.daily.deal(seededRandom(1));
    expect(deal).toEqual(engine.daily.deal(seededRandom(1)));
    expect(deal.bots.filter((level) => level === null)).toHaveLength(1);

    const seat = deal.bots.indexOf(null);
    const start = newMatch(game, deal.bots.length, deal.options);
    const scoreOf = (end: MatchState) =>
      engine.daily.score(matchView(end, seat), seat, end.result!);
    const played = scoreOf(await playBots(start, deal.bots.with(seat, "perfect")));
    const resigned = scoreOf(afterMoves(start, [seat, RESIGN]));
    const { points, missedDay } = GAMES[game].ranking.daily;
    expect(Number.isInteger(played)).toBe(true);
    expect(points(played)).toBeGreaterThan(points(resigned));
    expect(resigned).toBe(missedDay);
  });
});

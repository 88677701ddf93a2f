import { describe, expect, test } from "vitest";
import {
  GAMES,
  hasDefaultOptions,
  isGameId,
  itemAt,
  matchStatus,
  parseOptions,
  playMove,
  quote,
  refereeMove,
  seatsToMove,
  startMatch,
  timeOut,
  unwrap,
  type GameId,
} from "#rules";
import { afterMoves, newMatch, refusalOf, tryMove } from "#test/support/matches.ts";
import { seedOf } from "#test/support/playout.ts";

const RESIGN = { type: "resign" };

describe("starting", () => {
  test.each<[GameId, object]>([
    ["adagrams", { rounds: 3, dictionary: true, scoring: "best" }],
    ["yahtzee", {}],
    ["mastermind", { clues: "letters", length: 4, colours: 6, maxGuesses: 10, rounds: 1 }],
    ["connect-four", { board: Array(6).fill(Array(7).fill(0)) }],
  ])("%s fills in its defaults", (game, defaults) => {
    expect(unwrap(parseOptions(game))).toEqual(defaults);
  });

  test("knows the defaults in any order, and nothing else", () => {
    const isDefault = (game: GameId, options: object) =>
      hasDefaultOptions(game, unwrap(parseOptions(game, options)));
    expect(isDefault("mastermind", { rounds: 1, clues: "letters" })).toBe(true);
    expect(isDefault("connect-four", { board: [] })).toBe(true);
    expect(isDefault("connect-four", { first: 1 })).toBe(false);
    expect(isDefault("adagrams", { rounds: 4 })).toBe(false);
  });

  test.each<[GameId, unknown, string, string]>([
    ["adagrams", { rounds: 11 }, "illegal", "Rounds must be a whole number from 1 to 10."],
    ["adagrams", { rounds: "3" }, "malformed", 'The field "rounds" must be a number.'],
    ["adagrams", { dictionary: 0 }, "malformed", 'The field "dictionary" must be true or false.'],
    ["yahtzee", { dice: 6 }, "illegal", 'The field "dice" is not known here.'],
    ["yahtzee", null, "malformed", "This must be an object."],
    ["mastermind", { clues: "pegs" }, "illegal", 'Clues are "letters" or "counts".'],
    ["mastermind", { clues: 1 }, "malformed", 'The field "clues" must be text.'],
    [
      "mastermind",
      { colours: 9 },
      "illegal",
      "The number of colours must be a whole number from 2 to 8.",
    ],
    ["connect-four", { first: 3 }, "illegal", "The first player is 1 or 2."],
    ["connect-four", { first: "1" }, "malformed", 'The field "first" must be a number.'],
    ["connect-four", { board: [1] }, "malformed", 'The field "board.0" must be a list.'],
  ])("%s refuses the options %j", (game, options, kind, detail) => {
    const started = startMatch({ game, options, seatCount: 2, seed: seedOf(1) });
    expect(refusalOf(started)).toMatchObject({ kind, detail });
  });

  test.each<[GameId, number, string]>([
    ["adagrams", 9, "Adagrams is for 1 to 8 players."],
    ["yahtzee", 0, "Yahtzee is for 1 to 8 players."],
    ["mastermind", 1.5, "Mastermind is for 1 to 2 players."],
    ["connect-four", 1, "Connect Four is for exactly 2 players."],
  ])("%s refuses %d seats", (game, seatCount, detail) => {
    expect(refusalOf(startMatch({ game, seatCount, seed: seedOf(1) })).detail).toBe(detail);
  });
});

describe("a move", () => {
  const start = newMatch("connect-four", 2, { first: 1 });
  const attempt = { id: "abcdefgh", seat: 0, step: 0, move: { type: "drop", column: 4 } };
  const moved = unwrap(playMove(start, attempt));

  test("sent again changes nothing, even once the match is over", () => {
    const over = afterMoves(moved, [1, RESIGN]);
    expect(unwrap(playMove(moved, attempt))).toBe(moved);
    expect(
      unwrap(playMove(over, { ...attempt, move: { column: 4, type: "drop", extra: 1 } })),
    ).toBe(over);
  });

  test.each([
    [{ move: { type: "drop", column: 5 } }, "conflict", "move-id-used"],
    [{ seat: 1, step: 1 }, "conflict", "move-id-used"],
    [{ id: "another-id", seat: 1 }, "conflict", "old-step"],
    [{ id: "another-id", step: 1 }, "conflict", "not-your-move"],
    [{ id: "another-id", step: 1, seat: 2 }, "illegal", "no-such-seat"],
    [{ id: "short" }, "illegal", "bad-move-id"],
    [{ id: "~abcdefgh" }, "illegal", "bad-move-id"],
    [{ move: { type: "timeout" } }, "illegal", "bad-move"],
    [{ move: { type: "drop" } }, "malformed", "malformed"],
    [{ move: { type: "drop", column: "4" } }, "malformed", "malformed"],
    [{ move: { type: 4 } }, "malformed", "malformed"],
    [{ move: {} }, "malformed", "malformed"],
    [{ move: "drop" }, "malformed", "malformed"],
  ])("with %j is refused as %s", async (change, kind, code) => {
    expect(refusalOf(await refereeMove(moved, { ...attempt, ...change }))).toMatchObject({
      kind,
      code,
    });
  });

  test("may resign at any step, and out of turn", () => {
    const resigned = unwrap(playMove(moved, { id: "resigning", seat: 0, step: 99, move: RESIGN }));
    expect(matchStatus(resigned)).toMatchObject({ phase: "over", winners: [1] });
    expect(seatsToMove(resigned)).toEqual([]);
    expect(refusalOf(tryMove(resigned, 1, RESIGN)).code).toBe("match-over");
  });

  test("can't come from a seat that has left", () => {
    const match = afterMoves(newMatch("yahtzee", 3), [2, RESIGN]);
    expect(refusalOf(tryMove(match, 2, RESIGN)).code).toBe("seat-left");
  });

  test("is logged when the clock runs out, and resigns that seat", () => {
    const { log, result } = timeOut(moved);
    expect(log[1]).toEqual({ id: "~abcdefgh", seat: 1, move: { type: "timeout" } });
    expect(result).toEqual({ scores: [1, 0], winners: [0], reason: "timeout" });
  });
});

test("each daily converts to overall points as published", () => {
  const points = (game: GameId, score: number) => GAMES[game].ranking.daily.points(score);
  expect([points("adagrams", 71), points("yahtzee", 240), points("connect-four", 95)]).toEqual([
    71, 60, 95,
  ]);
  expect([33, 21, 9].map((guesses) => points("mastermind", guesses))).toEqual([0, 50, 100]);
});

test("only a game's id is a game", () => {
  expect(["yahtzee", "chess", "toString"].map(isGameId)).toEqual([true, false, false]);
});

test("quoted input is short and printable", () => {
  expect(quote("\u001b[2J\u202e")).toBe('"\ufffd[2J\ufffd"');
  expect(quote("😀".repeat(30))).toBe(`"${"😀".repeat(24)}…"`);
});

test("what could only be a bug throws", () => {
  expect(() => itemAt([1], 1)).toThrow("No item 1 in a list of 1.");
  expect(() => unwrap(parseOptions("yahtzee", 1))).toThrow("Unexpected refusal (malformed)");
});

import { expect, test } from "vitest";
import { matchView, seatsToMove } from "#rules";
import { afterMoves, newMatch } from "#test/support/matches.ts";
import { SPOILERS } from "./spoilers.ts";

const spoils = (game, asked, live) => SPOILERS[game].spoils(asked, live);

function board(columns: string, first = 1) {
  const match = [...columns].reduce(
    (now, column) => afterMoves(now, [seatsToMove(now)[0], { type: "drop", column: +column }]),
    newMatch("connect-four", 2, { first }),
  );
  return matchView(match, 0);
}

test.each([
  ["the same board", board("445"), board("445"), true],
  ["its mirror", board("443"), board("445"), true],
  ["its colours swapped", board("445", 2), board("445"), true],
  ["a line played on from it", board("44552312"), board("445523"), true],
  ["a game that shares only its opening", board("4455"), board("44"), false],
  ["another board", board("446"), board("445"), false],
  ["an empty board", board(""), board(""), false],
])("Connect Four: %s", (_, asked, live, expected) => {
  expect(spoils("connect-four", asked, live)).toBe(expected);
});

test("a match that starts from a live board spoils it", () => {
  const live = board("445");
  const { options } = newMatch("connect-four", 2, { board: live.board });
  expect(spoils("connect-four", SPOILERS["connect-four"].startOf(options), live)).toBe(true);
});

test("a hand, a throw and clues are known in any order", () => {
  const { hand } = matchView(newMatch("adagrams", 1), 0);
  expect(spoils("adagrams", { hand: hand.toReversed() }, { hand })).toBe(true);
  expect(spoils("adagrams", { hand: hand.slice(1) }, { hand })).toBe(false);

  const start = newMatch("yahtzee", 1);
  const live = matchView(afterMoves(start, [0, { type: "roll", keep: [] }]), 0);
  expect(spoils("yahtzee", { ...live, dice: live.dice.toReversed() }, live)).toBe(true);
  expect(spoils("yahtzee", { ...live, rollsLeft: 0 }, live)).toBe(false);
  expect(spoils("yahtzee", matchView(start, 0), matchView(start, 0))).toBe(false);

  const guesses = ["AABB", "CCDD"].map((code) => ({ code, exact: 1, misplaced: 0 }));
  expect(spoils("mastermind", { guesses: guesses.toReversed() }, { guesses })).toBe(true);
  expect(spoils("mastermind", { guesses: guesses.slice(1) }, { guesses })).toBe(false);
  expect(spoils("mastermind", { guesses: [] }, { guesses: [] })).toBe(false);
});

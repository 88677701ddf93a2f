import { expect, test } from "vitest";
import { findBoard } from "#web/standings/boards.ts";
import { compareDaily, compareRanked } from "./comparison.ts";

const placed = (total, entry = {}, more = {}) => ({ total, entry: { rank: 3, ...entry }, ...more });
const totals = (played, day) => ({ played, mean: 12.34, best: { day } });

test.each([
  [totals(1, "today"), placed(1), "Your first Mastermind daily"],
  [totals(1, "today"), placed(40), "3rd of 40 so far"],
  [totals(1, "today"), placed(2, {}, { isListed: false }), "3rd of 3 so far"],
  [totals(2, "today"), placed(40), "A personal best"],
  [totals(2, "earlier"), placed(2), "Your average is 12.3 guesses"],
])("a daily with %j and %j is told: %s", (own, placing, text) => {
  expect(compareDaily("mastermind", "today", own, placing).text).toBe(text);
});

test.each([
  ["yahtzee/all-time", placed(1, { matchId: "this" }), 1, "Your score to beat next time"],
  ["yahtzee/all-time", placed(9, { matchId: "this" }), 1, "3rd of 9 of all time"],
  ["yahtzee/all-time", placed(9, { matchId: "this" }), 2, "A personal best"],
  ["yahtzee/all-time", placed(9, { score: 280 }), 2, "Your best is 280 points"],
  ["connect-four/all-time", placed(9, { score: 950, rating: {} }), 2, "Your rating is 950"],
  ["mastermind/average", null, 2, "Your average is 4.5 guesses"],
  ["mastermind/average", placed(9, { score: 4.2 }), 12, "Your last ten average 4.2 guesses"],
])("a game for %s with %j, after %i, is told: %s", (name, placing, scored, text) => {
  const board = findBoard(...name.split("/"));
  expect(compareRanked({ id: "this" }, board, placing, { scored, mean: 4.5 }).text).toBe(text);
});

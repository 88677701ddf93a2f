import { expect, test } from "vitest";
import { range } from "#rules";
import { habitIn } from "./habit.ts";
import { noteGame, notePuzzle, readJournal } from "./journal.ts";
import { afterAttempt, dueAmong, withMistakes } from "./mistakes.ts";

const puzzle = (name) => ({ view: { name } });
const games = (...kinds) => kinds.map((oversights) => ({ oversights }));

test("a missed mistake comes back ever later, and a solved one never", () => {
  let mistakes = withMistakes([], [puzzle("a")], 0);
  const waits = range(5).map(() => {
    const [{ dueAt: now }] = mistakes;
    expect(dueAmong(mistakes, now)).toHaveLength(1);
    mistakes = afterAttempt(mistakes, puzzle("a"), false, now);
    expect(dueAmong(mistakes, now)).toEqual([]);
    return (mistakes[0].dueAt - now) / 60_000;
  });
  expect(waits).toEqual([10, 1440, 4320, 10_080, 30_240]);
  expect(afterAttempt(mistakes, puzzle("b"), true, 0)).toEqual(mistakes);
  expect(afterAttempt(mistakes, puzzle("a"), true, 0)).toEqual([]);
});

test("a mistake is kept without its sentences", () => {
  const worded = { ...puzzle("a"), task: "Win at once.", reason: "Column 4 makes four in a row." };
  const mistakes = withMistakes([], [worded], 0);
  for (const [kept] of [mistakes, afterAttempt(mistakes, worded, false, 0)]) {
    expect(kept.puzzle).toEqual({ ...puzzle("a"), task: "", reason: "" });
  }
});

test("reviewing a game again neither counts it twice nor brings back a solved mistake", () => {
  const coaching = { review: { skill: 70, luck: 5, decisions: [] }, puzzles: [puzzle("a")] };
  const note = (matchId, isAided) => noteGame("yahtzee", { matchId, at: 1, isAided }, coaching);
  note("one", false);
  notePuzzle("yahtzee", puzzle("a"), true);
  note("one", false);
  expect(readJournal("yahtzee")).toMatchObject({ games: [{ skill: 70 }], mistakes: [], solved: 1 });
  note("with hints", true);
  expect(readJournal("yahtzee").games[1].skill).toBeNull();
});

test("a habit takes three games, and half of the latest ten", () => {
  expect(habitIn(games(["a"], ["a"]))).toBeNull();
  expect(habitIn(games(["a"], ["b", "a"], ["a"], []))).toEqual({ oversight: "a", games: 3, of: 4 });
  expect(habitIn(games(["a"], ["a"], ["a"], [], [], [], []))).toBeNull();
  expect(habitIn(games(...Array(20).fill(["a"]), ...Array(6).fill([])))).toBeNull();
});

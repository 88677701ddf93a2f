import { expect, test } from "vitest";
import { closeMatch, matchView, placesIn, range } from "#rules";
import { afterMoves, newMatch } from "#test/support/matches.ts";

const ROLL = { type: "roll", keep: [] };
const CHANCE = { type: "score", category: "chance" };
const code = (type, text) => ({ type, code: text });

test("Yahtzee goes to the higher total, whoever is to move", () => {
  const led = afterMoves(newMatch("yahtzee", 2), [0, ROLL], [0, CHANCE]);
  const onOwnTurn = afterMoves(led, [1, ROLL], [1, { type: "score", category: "yahtzee" }]);
  for (const match of [led, onOwnTurn])
    expect(closeMatch(match).result).toMatchObject({ winners: [0], reason: "closed" });
});

test.each([1, 2])("Adagrams for %i scores the words of the open round", (seats) => {
  const start = newMatch("adagrams", seats, { dictionary: false });
  const word = matchView(start, 0).hand.slice(0, 7).join("");
  const played = afterMoves(start, [0, { type: "word", word }]);
  const end = closeMatch(played);
  expect(end.result.scores[0]).toBe(matchView(played, 0).words[0].score);
  expect(end.result.winners).toEqual(seats === 1 ? [] : [0]);
  expect(matchView(end, 0)).toMatchObject({ round: 1, past: [{ winner: { word } }] });
});

test.each([
  { first: 1, isBroken: false, second: 0, winner: undefined },
  { first: 2, isBroken: true, second: 0, winner: "first" },
  { first: 5, isBroken: true, second: 1, winner: undefined },
  { first: 9, isBroken: true, second: 1, winner: "second" },
  { first: 10, isBroken: false, second: 1, winner: "second" },
  { first: 6, isBroken: true, second: 7, winner: "first" },
])("Mastermind after $first guesses (broken: $isBroken) and $second goes to $winner", (game) => {
  const start = newMatch("mastermind", 2, { rounds: 2 });
  const { setter, breaker } = matchView(start, 0);
  const round = (by, guesses, isBroken) => [
    [1 - by, code("set-code", "ABCD")],
    ...range(guesses).map((at) => [
      by,
      code("guess", isBroken && at === guesses - 1 ? "ABCD" : "AAAA"),
    ]),
  ];
  const second = game.second > 0 ? round(setter, game.second, false) : [];
  const end = closeMatch(
    afterMoves(start, ...round(breaker, game.first, game.isBroken), ...second),
  );
  expect(end.result.winners).toEqual({ first: [breaker], second: [setter] }[game.winner] ?? []);
  expect([end.result.scores[setter], matchView(end, breaker).secret]).toEqual([
    game.second,
    "ABCD",
  ]);
});

test("alone, a code that is not broken counts as unsolved, so that stopping early gains nothing", () => {
  expect(closeMatch(newMatch("mastermind", 1)).result).toMatchObject({ scores: [11], winners: [] });
});

test("Connect Four is a draw", () => {
  expect(closeMatch(newMatch("connect-four", 2)).result).toMatchObject({
    scores: [0.5, 0.5],
    winners: [],
  });
});

test("the last one left comes first, and those who left come after those who stayed", () => {
  const left = (...seats) => ({ departed: seats.map((seat) => ({ seat, why: "resign" })) });
  const outcome = (scores, winners) => ({ scores, winners, reason: "resigned" });
  expect(placesIn(outcome([30, 20, 0], [2]), left(0, 1), "higher")).toEqual([2, 3, 1]);
  expect(placesIn(outcome([90, 20, 50, 20], [2]), left(0), "higher")).toEqual([4, 2, 1, 2]);
});

import { expect, test } from "vitest";
import { closeMatch, matchView, placesIn } from "#rules";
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

test("Mastermind goes to whoever has broken a code, and is a draw until then", () => {
  const start = newMatch("mastermind", 2, { rounds: 2 });
  const { setter, breaker } = matchView(start, 0);
  const guessing = afterMoves(
    start,
    [setter, code("set-code", "ABCD")],
    [breaker, code("guess", "AAAA")],
  );
  expect(closeMatch(guessing).result.winners).toEqual([]);
  expect(matchView(closeMatch(guessing), breaker).secret).toBe("ABCD");

  const broken = afterMoves(guessing, [breaker, code("guess", "ABCD")]);
  const { scores, winners } = closeMatch(broken).result;
  expect([scores[breaker], scores[setter], winners]).toEqual([2, 11, [breaker]]);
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

import { expect, test } from "vitest";
import { matchView } from "#rules";
import { newMatch } from "#test/support/matches.ts";
import connectFour from "#web/games/connect-four/index.ts";
import mastermind from "#web/games/mastermind/index.ts";
import yahtzee from "#web/games/yahtzee/index.ts";
import { durationText } from "#web/platform/format/durations.ts";
import { clockText, departureText, headline, isTriumph, turnText } from "./wording.ts";

const names = ["Ada", "Bo", "Cy", "Di"];
const ended = (seats, winners, reason = "finished") => ({
  names: names.slice(0, seats),
  outcome: { winners, reason },
});

test.each([
  [[0, 1], 0, 0, "Your move"],
  [[0, 1], 1, null, "Bo to move"],
  [[1, 2], 0, 0, "Bo and Cy to move"],
  [[1, 2, 3], null, null, "Waiting for 3 players"],
  [[], 0, 0, ""],
])("with %j to move, seat %s (you: %s) reads %j", (toMove, seat, me, text) => {
  expect(turnText({ names, toMove, seat }, me)).toBe(text);
});

test.each([
  [ended(1, [0]), null, "Ada finished"],
  [ended(1, []), 0, "Not this time"],
  [ended(1, [], "resigned"), 0, "Resigned"],
  [ended(2, [1]), 1, "You win!"],
  [ended(2, [1]), null, "Bo wins"],
  [ended(2, []), 0, "A draw"],
  [ended(3, [0, 2]), 0, "A shared win for you and Cy"],
])("a result has a headline (%#)", (position, me, text) => {
  expect(headline(position, me, {})).toBe(text);
});

const STANDARD = { clues: "letters", length: 4, colours: 6, rounds: 1 };

test.each([
  [yahtzee, { sheets: [{ total: 135 }] }, "A tough game", false],
  [yahtzee, { sheets: [{ total: 212 }] }, "A solid result", false],
  [yahtzee, { sheets: [{ total: 268 }] }, "A great result!", true],
  [mastermind, { options: STANDARD, totals: [2] }, "Outstanding!", true],
  [mastermind, { options: STANDARD, totals: [5] }, "A solid result", false],
  [mastermind, { options: STANDARD, totals: [9] }, "A tough game", false],
])("a game played alone is graded by its score (%#)", (ui, view, text, hasTrophy) => {
  const end = { ...ended(1, [0]), view };
  expect([headline(end, 0, ui), isTriumph(end, ui)]).toEqual([text, hasTrophy]);
});

test("a board that was loaded already won is nobody's triumph", () => {
  const rows = ["0000000", "0000000", "0000000", "0000000", "2220000", "1111022"];
  const board = rows.map((row) => Array.from(row, Number));
  const end = { ...ended(2, [0]), view: matchView(newMatch("connect-four", 2, { board }), 0) };
  expect(headline(end, 0, connectFour)).toBe("A finished position");
  expect(isTriumph(end, connectFour)).toBe(false);
});

test("a win from a board that no game could reach has no trophy, and says why", () => {
  const wonFrom = (...column: number[]) => {
    const board = [0, 0, 0, ...column].map((cell) => [cell, 0, 0, 0, 0, 0, 0]);
    const view = { ...matchView(newMatch("connect-four", 2, { board }), 0), columns: [4] };
    return { ...ended(2, [0]), view };
  };
  expect(isTriumph(wonFrom(1, 2, 1), connectFour)).toBe(true);
  expect(isTriumph(wonFrom(2, 1, 1), connectFour)).toBe(false);
  expect(connectFour.summary(wonFrom(2, 1, 1)).text).toContain("No game could reach");
});

test("an early end names who left, and how", () => {
  expect(departureText(ended(2, [0], "timeout"), 0)).toBe("Bo ran out of time.");
  expect(departureText(ended(2, [1], "resigned"), 0)).toBe("You resigned.");
  expect(departureText(ended(2, [1]), 0)).toBe("");
});

test.each([
  [9, "0:09", "9 seconds"],
  [90, "1:30", "90 seconds"],
  [3600, "1 h 0 min", "1 hour"],
  [3900, "1 h 5 min", "65 minutes"],
  [259_200, "3 d 0 h", "3 days"],
])("%i seconds are %s on the clock, and %s in words", (seconds, clock, words) => {
  expect([clockText(seconds), durationText(seconds)]).toEqual([clock, words]);
});

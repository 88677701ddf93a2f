import { describe, expect, test } from "vitest";
import { ConnectFour, range, unwrap } from "#rules";
import { positionOf, randomGame } from "#test/support/positions.ts";
import { between, narrate, predict, resultText, turnText } from "./moves.ts";

const { connectFour, emptyBoard } = ConnectFour;

function after(columns: string) {
  const random = () => 0;
  let state = unwrap(connectFour.start({ board: emptyBoard(), first: 1 }, 2, random));
  for (const [index, column] of [...columns].entries()) {
    state = unwrap(connectFour.play(state, index % 2, { type: "drop", column: +column }, random));
  }
  const status = connectFour.status(state);
  const outcome = status.phase === "over" ? status : null;
  return {
    view: connectFour.view(state, null),
    seat: 0,
    names: ["Ann", "Bo"],
    toMove: [],
    outcome,
  };
}

test("a predicted drop is what the referee answers", () => {
  for (const seed of range(10)) {
    const states = randomGame("connect-four", 2, seed);
    for (const [index, { seat, move }] of states.at(-1)!.log.entries()) {
      const { view, toMove } = positionOf(states[index + 1]);
      expect(predict(positionOf(states[index]).view, seat, move)).toMatchObject({ view, toMove });
    }
  }
});

test("nothing is predicted for a full column", () => {
  expect(predict(after("111111").view, 0, { type: "drop", column: 1 })).toBeNull();
});

describe("between two views", () => {
  const shown = (from, to) =>
    between(after(from).view, after(to).view).map(({ view }) => view.columns.join(""));

  test("discs fall one at a time", () => expect(shown("4", "4453")).toEqual(["44", "445"]));
  test("a winning disc is held before the result", () =>
    expect(shown("717171", "7171717")).toEqual(["7171717"]));
  test("a predicted win is not shown twice", () => expect(shown("7171717", "7171717")).toEqual([]));
});

test("a move is told by player, column and row", () => {
  expect(narrate(after("4").view, after("44"))).toBe("Bo: column 4, row 5.");
  expect(narrate(after("717171").view, after("7171717"))).toBe(
    "Ann: column 7, row 3. Four in a row.",
  );
  expect(narrate(after("44").view, after("44"))).toBe("");
});

test("the first player is announced, and each turn names its discs", () => {
  expect(["", "4", "44"].map((columns) => turnText(after(columns)))).toEqual([
    "Ann goes first, with red rings.",
    "Ann went first. Bo to play, with yellow crosses.",
    "Ann to play, with red rings.",
  ]);
});

test.each([
  ["7171717", "Four in a row, in column 7."],
  ["1122334", "Four in a row, across."],
  ["76654554144", "Four in a row, on a slant."],
  ["112244553", "5 discs in winning lines."],
  [
    "566243567777216617761432353515534444211223",
    "The board is full, and nobody has four in a row.",
  ],
])("%s ends as: %s", (columns, text) => expect(resultText(after(columns))).toBe(text));

import { describe, expect, test } from "vitest";
import { GAME_IDS, matchView } from "#rules";
import { newMatch } from "#test/support/matches.ts";
import { playOut, seededRandom } from "#test/support/playout.ts";
import { parseHand } from "./adagrams/tool/address.ts";
import * as connectFour from "./connect-four/tool/address.ts";
import { loadCoachUi } from "./load-coach.ts";
import * as mastermind from "./mastermind/tool/address.ts";
import * as yahtzee from "./yahtzee/tool/address.ts";
import { isPad, newPad, padAt, scored, turnOn, withoutPlayer } from "./yahtzee/tool/pad.ts";

const PARSERS = {
  adagrams: (query) => parseHand(query.get("letters")),
  yahtzee: yahtzee.parseQuery,
  mastermind: mastermind.parseQuery,
  "connect-four": connectFour.parseQuery,
};
const parse = (game, query) => PARSERS[game](new URLSearchParams(query));

/** What a tool must make of a view. */
const OPENED = {
  adagrams: ({ hand }) => hand,
  yahtzee: ({ sheets, turn, dice, rollsLeft }) => ({
    sheet: sheets[turn],
    rivals: [sheets[1 - turn]],
    dice,
    ...(dice.length > 0 && { rollsLeft }),
  }),
  mastermind: ({ guesses }) => ({ guesses }),
  "connect-four": ({ board, next }) => ({ board, next }),
};

test.each([
  ...GAME_IDS.map((game) => [game, {}]),
  ["mastermind", { clues: "counts", length: 5, colours: 8 }],
  ["connect-four", { first: 2 }],
])("every position of %s %j opens in its tool", async (game, options) => {
  const ui = await loadCoachUi(game);
  for (const match of playOut(newMatch(game, 2, options), seededRandom(1))) {
    const view = matchView(match, 0);
    expect(parse(game, ui.toolQuery(view))).toMatchObject({ value: OPENED[game](view) });
  }
});

test.each([
  ["connect-four", "moves=448", 'Move 3 is "8", but a column is 1 to 7.'],
  ["connect-four", "moves=1111111", "Move 7 is in column 1, which is full."],
  ["connect-four", "moves=12121212", "Move 8 comes after four in a row"],
  ["connect-four", `board=1${"0".repeat(41)}`, "hangs over an empty cell"],
  ["yahtzee", "dice=11347", "five digits from 1 to 6"],
  ["yahtzee", "dice=11346&left=3", "0, 1 or 2"],
  ["yahtzee", "sheet=3-x", "13 boxes"],
  ["yahtzee", `sheet=7${"-x".repeat(12)}`, "Ones can't hold 7."],
  ["yahtzee", "rival=3-x", "13 boxes"],
  ["yahtzee", `rival=${"x-".repeat(13)}100`, "100 for each joker"],
  ["yahtzee", `&rival=${"x-".repeat(12)}x`.repeat(8), "at most 8 sheets"],
  ["yahtzee", "player=2", "from 1 to 1"],
  ["yahtzee", "beat=lots", "a whole number from 0 to 1575"],
  ["yahtzee", "bonus=abc", "100 for each joker"],
  ["mastermind", "guesses=AABB-10,ABCZ-00", "Guess 2: A code has only the letters A to F"],
  ["mastermind", "guesses=AABB-32", "more than 4 pegs"],
  ["mastermind", "guesses=AABB", "two digits"],
  ["mastermind", "guesses=AABB-rw&clues=letters", "r, w or x for each peg"],
  ["mastermind", "length=40", "3 to 6 pegs"],
  ["adagrams", "letters=AB3", 'not "3"'],
  ["adagrams", "letters=ABCDEFGHIJK", "11 letters"],
])("%s?%s is refused: %s", (game, query, reason) => {
  expect(parse(game, query).refusal.detail).toContain(reason);
});

test.each([
  ["connect-four", "moves=4,4 5", "moves=445"],
  ["yahtzee", "dice=1 1 3 4 6", "dice=11346&left=2"],
  ["mastermind", "guesses=aabb-10, abcd-21,", "guesses=AABB-10,ABCD-21"],
  ["adagrams", "letters=a, b c", "letters=ABC"],
])("%s?%s means the same as %s", (game, typed, clean) => {
  expect(parse(game, typed)).toEqual({ ok: true, value: parse(game, clean).value });
});

describe("a score pad", () => {
  const thrown = { ...newPad(["Ada", "Bo", "Cy"]), dice: [2, 3, 4, 5, 6] };

  test("keeps every sheet in its seat through the address", () => {
    const pad = scored(thrown, "large-straight").value;
    const { value } = parse("yahtzee", yahtzee.makeQuery(turnOn(pad)));
    expect(padAt(value)).toMatchObject({ sheets: pad.sheets, turn: 1 });
  });

  test("fills a box by the rules, and passes the dice on", () => {
    const pad = scored(thrown, "large-straight").value;
    expect(pad).toMatchObject({ turn: 1, dice: [], sheets: [{ total: 40 }, { total: 0 }, {}] });
    expect(scored({ ...pad, turn: 0, dice: thrown.dice }, "large-straight").ok).toBe(false);
  });

  test("keeps the turn with the same player when another leaves", () => {
    expect(withoutPlayer({ ...thrown, turn: 2 }, 0)).toMatchObject({
      names: ["Bo", "Cy"],
      turn: 1,
    });
    expect(withoutPlayer({ ...thrown, turn: 2 }, 2)).toMatchObject({ turn: 0, dice: [] });
  });

  test("is read back from storage only if it is whole", () => {
    expect([thrown, { ...thrown, turn: 3 }, { ...thrown, sheets: 1 }, null].map(isPad)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

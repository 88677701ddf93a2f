import { expect, test } from "vitest";
import { unwrap } from "#rules";
import { corrected, isPad, newPad, nextGame, scored, withEntry, withoutPlayer } from "./pad.ts";
import { stepBetween, undone } from "./undo.ts";

const SIXES = [6, 6, 6, 1, 2];
const YAHTZEE = [5, 5, 5, 5, 5];
const enter = (pad, dice, box) => unwrap(scored({ ...pad, dice }, box));
const totals = (pad) => pad.sheets.map(({ total }) => total);

const start = { ...newPad(["Ada", "Bo"]), dice: SIXES };
const first = enter(start, SIXES, "sixes");
const step = stepBetween(start, first);

test("undo gives back the turn and its dice, and leaves the names alone", () => {
  const renamed = { ...first, names: ["Ada L", "Bob"] };
  expect(undone(renamed, step)).toEqual({ ...start, names: renamed.names });
});

test("undo takes back its own entry, and none that another tab has made since", () => {
  const later = enter(enter(first, YAHTZEE, "yahtzee"), [1, 2, 3, 4, 5], "large-straight");
  expect(totals(later)).toEqual([58, 50]);
  expect(undone(later, step)).toMatchObject({
    turn: later.turn,
    sheets: [{ total: 40 }, { total: 50 }],
  });
});

test("an entry that has been corrected, or is of another game or seating, is not undone", () => {
  const again = enter(nextGame(first), SIXES, "sixes");
  for (const pad of [corrected(first, 0, { sixes: 24 }, 0), again, withoutPlayer(first, 1)])
    expect(undone(pad, step)).toBeNull();
});

test("a new game is undone only while nothing has been entered in it", () => {
  const fresh = nextGame(first);
  const clearing = stepBetween(first, fresh);
  expect(undone(fresh, clearing)).toEqual(first);
  expect(undone(enter(fresh, YAHTZEE, "yahtzee"), clearing)).toBeNull();
});

test("a correction never leaves a bonus that the sheet could not have earned", () => {
  const joker = enter(enter(newPad(), YAHTZEE, "yahtzee"), YAHTZEE, "fives");
  expect(totals(joker)).toEqual([175]);
  const mended = corrected(joker, 0, { yahtzee: 0 }, 100);
  expect([totals(mended), isPad(mended)]).toEqual([[25], true]);
  expect(totals(undone(mended, stepBetween(joker, mended)))).toEqual([175]);
});

test("emptying a joker's box takes its bonus off, wherever it has been moved", () => {
  const boxes = ["yahtzee", "fives", "large-straight"];
  const jokers = enter(
    boxes.reduce((pad, box) => enter(pad, YAHTZEE, box), newPad()),
    SIXES,
    "sixes",
  );
  const moved = withEntry(jokers, 0, "large-straight", { box: "chance", points: 25, bonus: 200 });
  const bonusWithout = (pad, box) => withEntry(pad, 0, box, null).sheets[0].yahtzeeBonus;
  expect([
    bonusWithout(jokers, "large-straight"),
    bonusWithout(moved, "chance"),
    bonusWithout(moved, "sixes"),
  ]).toEqual([100, 100, 200]);
});

test("undoing a correction leaves the dice that have been tapped in since", () => {
  const mended = withEntry(first, 0, "sixes", { box: "sixes", points: 24, bonus: 0 });
  expect(undone({ ...mended, dice: [1, 2] }, stepBetween(first, mended))).toEqual({
    ...first,
    dice: [1, 2],
  });
});

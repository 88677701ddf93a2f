// The ways in which a turn can end.
import { itemAt } from "#rules";
import { CATEGORIES, DICE, YAHTZEE_BONUS } from "#rules/yahtzee/index.ts";
import { choicesFor, isJoker, scoreDice, type Boxes, type Dice } from "#rules/yahtzee/index.ts";
import { createMemo } from "../memo.ts";
import { DICE_SETS, FACE_LIST, FIRST_THROW, setOf, SETS } from "./dice-sets.ts";
import { afterFilling, BOXES, earnsJokerBonus, isOpen } from "./state.ts";
import { upperBonusOf, upperTotalOf, type Box, type State } from "./state.ts";

/** A way to score a throw. */
export interface Entry {
  readonly box: Box;
  readonly points: number;
  /** For a joker. */
  readonly bonus: number;
}

export interface Ending extends Entry {
  /** The numbers of the throws that may be scored so. */
  readonly throws: Uint16Array;
}

/** For each box, each score that it can take from dice that are not all alike. */
const PLAIN_ENDINGS = CATEGORIES.map((category, box): Ending[] => {
  const throws = new Map<number, number[]>();
  for (let set = FIRST_THROW; set < SETS; set++) {
    const dice = itemAt(DICE_SETS, set);
    const points = scoreDice(dice, category);
    if (dice[0] !== dice.at(-1)) throws.set(points, [...(throws.get(points) ?? []), set]);
  }
  return [...throws].map(([points, sets]) => endingOf({ box, points, bonus: 0 }, sets));
});

/** They may be a joker, which has rules of its own. */
const FIVE_ALIKE = FACE_LIST.map((face) => Array<number>(DICE).fill(face));

const knownEndings = createMemo<readonly Ending[]>(2000);

function endingOf({ box, points, bonus }: Entry, sets: readonly number[]): Ending {
  return { box, points, bonus, throws: Uint16Array.from(sets) };
}

/** The ways in which the rules let these dice be scored. */
export function entriesFor(state: State, dice: Dice): Entry[] {
  const filled = CATEGORIES.map((name, box) => [name, isOpen(state, box) ? null : 0]);
  const boxes = Object.fromEntries(filled) as Boxes;
  const bonus = isJoker(boxes, dice) && earnsJokerBonus(state) ? YAHTZEE_BONUS : 0;
  const choices = choicesFor(boxes, dice);
  return CATEGORIES.flatMap((name, box) => {
    const points = choices[name];
    return points === undefined ? [] : [{ box, points, bonus }];
  });
}

export function endingsOf(state: State): readonly Ending[] {
  // Asking the rules is slow, and their answers don't depend on the upper total.
  return knownEndings(state - upperTotalOf(state), () => [
    ...BOXES.flatMap((box) => (isOpen(state, box) ? itemAt(PLAIN_ENDINGS, box) : [])),
    ...FIVE_ALIKE.flatMap((dice) =>
      entriesFor(state, dice).map((entry) => endingOf(entry, [setOf(dice)])),
    ),
  ]);
}

export function stateAfter(state: State, { box, points }: Entry): State {
  return afterFilling(state, box, points);
}

/** What an entry adds to the total, with both kinds of bonus. */
export function gainOf(state: State, entry: Entry): number {
  return entry.points + entry.bonus + upperBonusOf(stateAfter(state, entry)) - upperBonusOf(state);
}

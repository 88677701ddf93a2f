import { itemAt } from "#rules";
import { CATEGORIES, DICE, YAHTZEE_BONUS } from "#rules/yahtzee/index.ts";
import { choicesFor, isJoker, scoreDice, type Boxes, type Dice } from "#rules/yahtzee/index.ts";
import { averageOverThrows, DICE_SETS, FACE_LIST, FIRST_THROW } from "./dice-sets.ts";
import { maximiseOverKeeps, setOf, SETS } from "./dice-sets.ts";
import {
  afterFilling,
  BOXES,
  earnsJokerBonus,
  isOpen,
  upperBonusOf,
  upperTotalOf,
} from "./state.ts";
import type { Box, State } from "./state.ts";

/** The points that a player expects from the turns after this one. */
export type PointsToCome = (state: State) => number;

/**
 * The points still to come after keeping each set of dice: with no throw after the next, with one,
 * and with two. So the last one's empty keep is the value of the whole turn.
 */
export type KeepValues = readonly [Float64Array, Float64Array, Float64Array];

/** Fills in the keep values of a state. The arrays are used again by the next call. */
export type TurnSolver = (state: State, pointsToCome: PointsToCome) => KeepValues;

/** A way to score a throw. */
export interface Entry {
  readonly box: Box;
  readonly points: number;
  /** For a joker. */
  readonly bonus: number;
}

/** For each box, each score above 0 that it can take, with the throws that make it. */
const SCORES = CATEGORIES.map((category) => {
  const throws = new Map<number, number[]>();
  for (let set = FIRST_THROW; set < SETS; set++) {
    const points = scoreDice(itemAt(DICE_SETS, set), category);
    if (points > 0) throws.set(points, [...(throws.get(points) ?? []), set]);
  }
  return [...throws].map(([points, sets]) => ({ points, sets: Uint16Array.from(sets) }));
});

const FIVE_ALIKE = FACE_LIST.map((face) => Array<number>(DICE).fill(face));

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

/** What filling a box earns now, with any upper bonus, and leaves to come. */
export function valueOfFilling(
  state: State,
  box: Box,
  points: number,
  pointsToCome: PointsToCome,
): number {
  const next = afterFilling(state, box, points);
  return points + upperBonusOf(next) - upperBonusOf(state) + pointsToCome(next);
}

export function createTurnSolver(): TurnSolver {
  const keeps = [new Float64Array(SETS), new Float64Array(SETS), new Float64Array(SETS)] as const;
  let layout = { key: -1, open: BOXES, jokers: [] as { set: number; entries: Entry[] }[] };

  function scoreThrows(state: State, pointsToCome: PointsToCome, values: Float64Array): void {
    // Points in a box are never worse than none, so every throw is worth at least the best zero.
    let zero = -Infinity;
    for (const box of layout.open)
      zero = Math.max(zero, valueOfFilling(state, box, 0, pointsToCome));
    values.fill(zero, FIRST_THROW);
    for (const box of layout.open) {
      for (const { points, sets } of itemAt(SCORES, box)) {
        const value = valueOfFilling(state, box, points, pointsToCome);
        for (let at = 0; at < sets.length; at++) {
          const set = sets[at] ?? 0;
          if (value > (values[set] ?? 0)) values[set] = value;
        }
      }
    }
    // Five alike may be a joker, which has rules of its own.
    for (const { set, entries } of layout.jokers) {
      let most = -Infinity;
      for (const { box, points, bonus } of entries) {
        most = Math.max(most, bonus + valueOfFilling(state, box, points, pointsToCome));
      }
      values[set] = most;
    }
  }

  return (state, pointsToCome) => {
    // Asking the rules is slow, and their answers don't depend on the upper total.
    const key = state - upperTotalOf(state);
    if (key !== layout.key) {
      const jokers = FIVE_ALIKE.map((it) => ({ set: setOf(it), entries: entriesFor(state, it) }));
      layout = { key, open: BOXES.filter((box) => isOpen(state, box)), jokers };
    }
    const [third, second, first] = keeps;
    scoreThrows(state, pointsToCome, third);
    averageOverThrows(third);
    maximiseOverKeeps(third, second);
    averageOverThrows(second);
    maximiseOverKeeps(second, first);
    averageOverThrows(first);
    return keeps;
  };
}

// All that matters about a sheet for the turns to come, as one number. From the lowest bit: the
// upper total, held to 63; a bit for each filled box; whether a joker earns its bonus.
// Filling a box always makes the number larger.
import { range, sum } from "#rules";
import { CATEGORIES, DICE, UPPER_BONUS, UPPER_CATEGORIES } from "#rules/yahtzee/index.ts";
import { upperTotal, type Boxes } from "#rules/yahtzee/index.ts";

export type State = number;

/** A position in `CATEGORIES`. */
export type Box = number;

const TOTAL_BITS = 6;
const TOTAL_MASK = (1 << TOTAL_BITS) - 1;
const UPPER_BOXES = UPPER_CATEGORIES.length;
const UPPER_STATES = 1 << (TOTAL_BITS + UPPER_BOXES);
const YAHTZEE_BOX = CATEGORIES.indexOf("yahtzee");
const EARNS_BONUS = 1 << (TOTAL_BITS + CATEGORIES.length);

export const BOXES: readonly Box[] = range(CATEGORIES.length);
export const EMPTY_STATE: State = 0;
/** One more than the largest state. */
export const STATE_LIMIT = 2 * EARNS_BONUS;

/** Every box is filled. */
export const FULL_STATE: State = EARNS_BONUS - 1 - TOTAL_MASK;

function bitOf(box: Box): number {
  return 1 << (TOTAL_BITS + box);
}

export function stateOf(boxes: Boxes): State {
  const filled = sum(CATEGORIES.map((name, box) => (boxes[name] === null ? 0 : bitOf(box))));
  return Math.min(upperTotal(boxes), UPPER_BONUS.from) | filled | (boxes.yahtzee ? EARNS_BONUS : 0);
}

export function upperTotalOf(state: State): number {
  return state & TOTAL_MASK;
}

export function isOpen(state: State, box: Box): boolean {
  return (state & bitOf(box)) === 0;
}

export function isFull(state: State): boolean {
  return (state & FULL_STATE) === FULL_STATE;
}

export function earnsJokerBonus(state: State): boolean {
  return (state & EARNS_BONUS) !== 0;
}

export function afterFilling(state: State, box: Box, points: number): State {
  const filled = state | bitOf(box);
  if (box < UPPER_BOXES) return filled + Math.min(points, UPPER_BONUS.from - upperTotalOf(state));
  return box === YAHTZEE_BOX && points > 0 ? filled | EARNS_BONUS : filled;
}

export function upperBonusOf(state: State): number {
  return upperTotalOf(state) === UPPER_BONUS.from ? UPPER_BONUS.points : 0;
}

/** The most that the open upper boxes can add. */
export function upperRoom(state: State): number {
  let room = 0;
  for (let box = 0; box < UPPER_BOXES; box++) if (isOpen(state, box)) room += DICE * (box + 1);
  return room;
}

/** Once the upper bonus is out of reach, the upper total makes no difference to what is to come. */
export function simplest(state: State): State {
  const total = upperTotalOf(state);
  return total + upperRoom(state) < UPPER_BONUS.from ? state - total : state;
}

export function turnsLeftIn(state: State): number {
  let turns = 0;
  for (let box = 0; box < CATEGORIES.length; box++) if (isOpen(state, box)) turns++;
  return turns;
}

/** The states that play can reach are each of `lower` plus each of `upper`. Both ascend. */
export function reachableStates(): { readonly lower: State[]; readonly upper: State[] } {
  const upper = new Set([EMPTY_STATE]);
  for (const box of range(UPPER_BOXES)) {
    for (const state of [...upper]) {
      for (const count of range(DICE + 1)) upper.add(afterFilling(state, box, count * (box + 1)));
    }
  }
  const lower = range(STATE_LIMIT / UPPER_STATES)
    .map((index) => index * UPPER_STATES)
    .filter((state) => !(earnsJokerBonus(state) && isOpen(state, YAHTZEE_BOX)));
  return { lower, upper: [...upper].sort((a, b) => a - b) };
}

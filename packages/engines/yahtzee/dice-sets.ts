// Dice in no order: the 462 sets of none to five, numbered from the smallest. The last 252 are the
// throws. Adding or removing one die at a time makes a pass over every keep a few thousand steps.
import { range } from "#rules/lists.ts";
import { DICE, FACES, type Dice } from "#rules/yahtzee/categories.ts";

export const FACE_LIST = range(FACES).map((index) => index + 1);

function setsOf(size: number): Dice[] {
  if (size === 0) return [[]];
  return setsOf(size - 1).flatMap((dice) =>
    FACE_LIST.filter((face) => face >= (dice.at(-1) ?? 1)).map((face) => [...dice, face]),
  );
}

export const DICE_SETS: readonly Dice[] = range(DICE + 1).flatMap(setsOf);
export const SETS = DICE_SETS.length;
export const FIRST_THROW = DICE_SETS.findIndex((dice) => dice.length === DICE);

/** A digit in base 8 for how many dice show each face. */
const codeOf = (dice: Dice): number => dice.reduce((code, face) => code + (1 << (3 * face)), 0);

const NUMBERS = new Map(DICE_SETS.map((dice, set) => [codeOf(dice), set]));

export function setOf(dice: Dice): number {
  const set = NUMBERS.get(codeOf(dice));
  if (set === undefined) throw new RangeError(`${dice.join(", ")} are not up to five dice.`);
  return set;
}

/** Every throw that can follow a keep, with the number of ways in which it can fall. */
export function throwsAfter(kept: Dice): { dice: Dice; weight: number }[] {
  const orders = (count: number): number => (count < 2 ? 1 : count * orders(count - 1));
  return DICE_SETS.filter(({ length }) => length === DICE - kept.length).map((thrown) => ({
    dice: [...kept, ...thrown],
    weight: FACE_LIST.reduce(
      (ways, face) => ways / orders(thrown.filter((die) => die === face).length),
      orders(thrown.length),
    ),
  }));
}

/** For each set short of a throw, the six that one more die makes. */
const LARGER = Uint16Array.from(
  DICE_SETS.slice(0, FIRST_THROW).flatMap((dice) => FACE_LIST.map((it) => setOf([...dice, it]))),
);

/** Given each throw's value, fills in each keep's: the mean over the die thrown beside it. */
export function averageOverThrows(values: Float64Array): void {
  for (let set = FIRST_THROW - 1, at = LARGER.length; set >= 0; set--) {
    // Written out, since this loop is much of the work of making the table.
    at -= 6;
    const total =
      (values[LARGER[at] ?? 0] ?? 0) +
      (values[LARGER[at + 1] ?? 0] ?? 0) +
      (values[LARGER[at + 2] ?? 0] ?? 0) +
      (values[LARGER[at + 3] ?? 0] ?? 0) +
      (values[LARGER[at + 4] ?? 0] ?? 0) +
      (values[LARGER[at + 5] ?? 0] ?? 0);
    values[set] = total / 6;
  }
}

/** Given each keep's value, finds for each set the value of the best keep within it. */
export function maximiseOverKeeps(keeps: Float64Array, best: Float64Array): void {
  best.set(keeps);
  for (let set = 0, at = 0; at < LARGER.length; set++) {
    const value = best[set] ?? 0;
    for (const end = at + 6; at < end; at++) {
      const larger = LARGER[at] ?? 0;
      if (value > (best[larger] ?? 0)) best[larger] = value;
    }
  }
}

/** Given each keep's value, finds for each set the number of the best keep within it. */
export function bestKeepsBy(keeps: Float64Array): Uint16Array {
  const best = new Uint16Array(SETS);
  for (let set = 0; set < SETS; set++) best[set] = set;
  for (let set = 0, at = 0; at < LARGER.length; set++) {
    const keep = best[set] ?? 0;
    const value = keeps[keep] ?? 0;
    for (const end = at + 6; at < end; at++) {
      const larger = LARGER[at] ?? 0;
      if (value > (keeps[best[larger] ?? 0] ?? 0)) best[larger] = keep;
    }
  }
  return best;
}

/** Given how often each set is kept, throws the other dice: each keep's chance goes to its throws. */
export function spreadOverThrows(chances: Float64Array): void {
  for (let set = 0, at = 0; at < LARGER.length; set++) {
    const share = (chances[set] ?? 0) / 6;
    for (const end = at + 6; at < end; at++) {
      const larger = LARGER[at] ?? 0;
      chances[larger] = (chances[larger] ?? 0) + share;
    }
  }
  chances.fill(0, 0, FIRST_THROW);
}

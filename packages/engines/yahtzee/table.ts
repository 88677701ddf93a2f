// The table holds each reachable state's value as a whole number of steps, and stores only how far
// that is from a guess made from three earlier states. Most such errors fit in one or two bytes.
import { reachableStates, STATE_LIMIT, type State } from "./state.ts";
import type { PointsToCome } from "./turn.ts";

export const STEPS_PER_POINT = 100_000;

const MORE = 0x80;

/** Visits the states in the order stored. `stepsOf` is given the guess, and answers the truth. */
function walk(stepsOf: (state: State, guess: number) => number): Int32Array {
  const steps = new Int32Array(STATE_LIMIT);
  const { lower, upper } = reachableStates();
  for (const row of lower) {
    // Rows that differ by one lower box rise and fall together.
    const similarRow = row & (row - 1);
    let gap = 0;
    for (const column of upper) {
      const similar = steps[similarRow + column] ?? 0;
      const value = stepsOf(row + column, similar + gap);
      steps[row + column] = value;
      gap = value - similar;
    }
  }
  return steps;
}

/** Each error is folded to a positive number, and written seven bits a byte, lowest first. */
export function packTable(pointsToCome: PointsToCome): Uint8Array {
  const bytes: number[] = [];
  walk((state, guess) => {
    const steps = Math.round(pointsToCome(state) * STEPS_PER_POINT);
    let folded = steps < guess ? 2 * (guess - steps) - 1 : 2 * (steps - guess);
    for (; folded >= MORE; folded >>= 7) bytes.push(MORE | (folded % MORE));
    bytes.push(folded);
    return steps;
  });
  return Uint8Array.from(bytes);
}

export function unpackTable(bytes: Uint8Array): PointsToCome {
  let at = 0;
  const steps = walk((_state, guess) => {
    let folded = 0;
    for (let shift = 0, byte = MORE; byte >= MORE; shift += 7) {
      byte = bytes[at++] ?? 0;
      folded |= (byte % MORE) << shift;
    }
    return guess + ((folded >> 1) ^ -(folded & 1));
  });
  if (at !== bytes.length) throw new Error("The Yahtzee table is damaged: its length is wrong.");
  return (state) => (steps[state] ?? 0) / STEPS_PER_POINT;
}

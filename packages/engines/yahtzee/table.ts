// A table holds each reachable state's value as a whole number of steps, and stores only how far
// that is from a guess made from three earlier states. Most such errors fit in one or two bytes.
import { reachableStates, STATE_LIMIT, type State } from "./state.ts";

/** A figure for each state. */
export type Table = (state: State) => number;

/** The tables of one file in the order stored, each with the steps into which it divides 1. */
export type Steps<Name extends string> = Readonly<Record<Name, number>>;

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
export function packTables<Name extends string>(
  tables: Readonly<Record<Name, Table>>,
  stepsByName: Steps<Name>,
): Uint8Array {
  const bytes: number[] = [];
  for (const name in stepsByName) {
    walk((state, guess) => {
      const steps = Math.round(tables[name](state) * stepsByName[name]);
      let folded = steps < guess ? 2 * (guess - steps) - 1 : 2 * (steps - guess);
      for (; folded >= MORE; folded >>= 7) bytes.push(MORE | (folded % MORE));
      bytes.push(folded);
      return steps;
    });
  }
  return Uint8Array.from(bytes);
}

export function unpackTables<Name extends string>(
  bytes: Uint8Array,
  stepsByName: Steps<Name>,
): Record<Name, Table> {
  const tables = {} as Record<Name, Table>;
  let at = 0;
  for (const name in stepsByName) {
    const stepsInOne = stepsByName[name];
    const steps = walk((_state, guess) => {
      let folded = 0;
      for (let shift = 0, byte = MORE; byte >= MORE; shift += 7) {
        byte = bytes[at++] ?? 0;
        folded |= (byte % MORE) << shift;
      }
      return guess + ((folded >> 1) ^ -(folded & 1));
    });
    tables[name] = (state) => (steps[state] ?? 0) / stepsInOne;
  }
  if (at !== bytes.length) throw new Error("The Yahtzee table is damaged: its length is wrong.");
  return tables;
}

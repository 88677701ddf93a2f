import type { Sheet } from "#rules/yahtzee/index.ts";
import { isFull, stateOf, type State } from "./state.ts";

/** All that matters about a sheet for winning. */
export interface Side {
  readonly state: State;
  readonly total: number;
}

export function sideOf({ boxes, total }: Sheet): Side {
  return { state: stateOf(boxes), total };
}

export function isDone({ state }: Side): boolean {
  return isFull(state);
}

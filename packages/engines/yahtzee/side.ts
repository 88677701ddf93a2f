import { UPPER_BONUS, type Sheet } from "#rules/yahtzee/index.ts";
import { isFull, stateOf, upperRoom, upperTotalOf, type State } from "./state.ts";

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

export function isBonusInPlay({ boxes, upperBonus }: Sheet): boolean {
  const state = stateOf(boxes);
  return upperBonus === 0 && upperTotalOf(state) + upperRoom(state) >= UPPER_BONUS.from;
}

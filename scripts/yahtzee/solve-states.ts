import { UPPER_BONUS } from "#rules/yahtzee/index.ts";
import { BOXES, isOpen, reachableStates, STATE_LIMIT } from "#engines/yahtzee/state.ts";
import { upperRoom, upperTotalOf, type State } from "#engines/yahtzee/state.ts";
import { createTurnSolver } from "#engines/yahtzee/turn.ts";

/** The points that optimal play expects from each state on, worked back from the full sheet. */
export function solveStates(): Float64Array {
  const values = new Float64Array(STATE_LIMIT);
  const pointsToCome = (state: State): number => values[state] ?? 0;
  const solveTurn = createTurnSolver();
  const { lower, upper } = reachableStates();

  for (const lowerPart of lower.toReversed()) {
    // Once the upper bonus is won or out of reach, the upper total makes no difference.
    const settled = new Map<State, number>();
    for (const upperPart of upper.toReversed()) {
      const state = lowerPart + upperPart;
      if (!BOXES.some((box) => isOpen(state, box))) continue;
      const total = upperTotalOf(state);
      const isSettled = total === UPPER_BONUS.from || total + upperRoom(state) < UPPER_BONUS.from;
      const known = isSettled ? settled.get(state - total) : undefined;
      const value = known ?? solveTurn(state, pointsToCome)[2][0] ?? 0;
      if (isSettled) settled.set(state - total, value);
      values[state] = value;
    }
  }
  return values;
}

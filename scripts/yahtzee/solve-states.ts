import { createMemo } from "#engines/memo.ts";
import { stateAfter } from "#engines/yahtzee/entries.ts";
import { VALUE_STEPS } from "#engines/yahtzee/optimal.ts";
import { SPREAD_STEPS, type Spread } from "#engines/yahtzee/spread.ts";
import { earnsJokerBonus, isFull, reachableStates, simplest } from "#engines/yahtzee/state.ts";
import { STATE_LIMIT, upperBonusOf, type State } from "#engines/yahtzee/state.ts";
import type { Steps, Table } from "#engines/yahtzee/table.ts";
import { chancesOfEndings, worthInPoints, worthOfTurn } from "#engines/yahtzee/turn.ts";
import type { PointsToCome } from "#engines/yahtzee/turn.ts";

/** Gives the figures of a state, and may read the tables for any state after it. */
type Step<Name extends string> = (
  tables: Readonly<Record<Name, Table>>,
  state: State,
) => Readonly<Record<Name, number>>;

/** Works tables out back from the full sheet, whose figures are 0. */
function workBack<Name extends string>(steps: Steps<Name>, step: Step<Name>): Record<Name, Table> {
  const columns = (Object.keys(steps) as Name[]).map(
    (name) => [name, new Float64Array(STATE_LIMIT)] as const,
  );
  const tables = Object.fromEntries(
    columns.map(([name, column]) => [name, (state: State) => column[state] ?? 0]),
  ) as Record<Name, Table>;
  const { lower, upper } = reachableStates();
  for (const lowerPart of lower.toReversed()) {
    const known = createMemo<Readonly<Record<Name, number>>>(Infinity);
    for (const upperPart of upper.toReversed()) {
      const state = lowerPart + upperPart;
      if (isFull(state)) continue;
      const figures = known(simplest(state), () => step(tables, state));
      for (const [name, column] of columns) column[state] = figures[name];
    }
  }
  return tables;
}

/** The points that optimal play expects from each state on. */
export function solveStates(): Record<"points", Table> {
  return workBack(VALUE_STEPS, ({ points }, state) => ({
    points: worthOfTurn(state, worthInPoints(state, points)),
  }));
}

export function solveSpread(pointsToCome: PointsToCome): Spread {
  return workBack(SPREAD_STEPS, (later, state) => spreadOf(pointsToCome, later, state));
}

/** A state's spread, from those of the states to which its turn can lead. */
export function spreadOf(
  pointsToCome: PointsToCome,
  later: Spread,
  state: State,
): Record<keyof Spread, number> {
  const worthOf = worthInPoints(state, pointsToCome);
  let [variance, upperBonus, oneYahtzee, twoYahtzees] = [0, 0, 0, 0];
  for (const { ending, chance } of chancesOfEndings(state, worthOf)) {
    const next = stateAfter(state, ending);
    const isPaid = ending.bonus > 0 || earnsJokerBonus(next) !== earnsJokerBonus(state);
    variance +=
      chance * ((worthOf(ending) - pointsToCome(state)) ** 2 + later.deviation(next) ** 2);
    upperBonus += chance * (upperBonusOf(next) > upperBonusOf(state) ? 1 : later.upperBonus(next));
    oneYahtzee += chance * (isPaid ? 1 : later.oneYahtzee(next));
    twoYahtzees += chance * (isPaid ? later.oneYahtzee(next) : later.twoYahtzees(next));
  }
  return { deviation: Math.sqrt(variance), upperBonus, oneYahtzee, twoYahtzees };
}

// What an option gives away, beside the best one.
import { itemAt } from "#rules";
import type { Advice } from "./advice.ts";
import { VALUE_STEPS } from "./optimal.ts";
import type { RankedOption } from "./options.ts";

/** All three are 0 for an option that is as good as the best. */
export interface Loss {
  /** Of the total to expect. */
  readonly points: number;
  /** Of winning. */
  readonly chance: number;
  /**
   * Both together, in points at what a point was worth in this position. A close game and a rout
   * then judge the same slip alike.
   */
  readonly weight: number;
}

/** Options that are equal can differ by the table's rounding. */
const TIE = 2 / VALUE_STEPS.points;
/** A smaller loss of chance may be the engine's own error. */
const LEAST_CHANCE = { exact: 1e-6, estimate: 0.002 };
/** What a point is worth at the least. In a level game it is about 0.005. */
const LEAST_RATE = 0.001;

export function pointsLost(option: RankedOption, best: RankedOption): number {
  const shortfall = best.expected - option.expected;
  return shortfall > TIE ? shortfall : 0;
}

export function lossOf({ options, estimate }: Advice, option: RankedOption): Loss {
  const best = itemAt(options, 0);
  const points = pointsLost(option, best);
  if (best.chance === undefined) return { points, chance: 0, weight: points };

  const chance = Math.max(0, best.chance - (option.chance ?? 0));
  if (points === 0 && chance < LEAST_CHANCE[estimate ? "estimate" : "exact"]) {
    return { points, chance: 0, weight: 0 };
  }
  const spanOf = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const rate =
    spanOf(options.map((it) => it.chance ?? 0)) /
    Math.max(1, spanOf(options.map((it) => it.expected)));
  return { points, chance, weight: (chance + LEAST_RATE * points) / (rate + LEAST_RATE) };
}

/** The option that a player who looked only at their total would take, if it wins clearly less. */
export function decoyIn({ options }: Advice): RankedOption | null {
  const best = itemAt(options, 0);
  const richest = options.reduce((most, next) => (next.expected > most.expected ? next : most));
  const isWorse = (best.chance ?? 0) - (richest.chance ?? 0) >= NOTICEABLE_CHANCE;
  return isWorse && pointsLost(best, richest) > 0 ? richest : null;
}

/** Nobody could be expected to see less. */
export const NOTICEABLE_CHANCE = 0.015;

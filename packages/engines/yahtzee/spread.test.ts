import { expect, test } from "vitest";
import { pick, range, sum } from "#rules";
import { seededRandom } from "#test/support/playout.ts";
import { spreadOf } from "../../../scripts/yahtzee/solve-states.ts";
import { optimalPointsToCome } from "./optimal.ts";
import { createOutlooks } from "./outlook.ts";
import { loadSpread, SPREAD_STEPS } from "./spread.ts";
import { STATE_SPREADS } from "./state-spreads.generated.ts";
import { EMPTY_STATE, isFull, reachableStates, turnsLeftIn } from "./state.ts";

const pointsToCome = optimalPointsToCome();
const spread = await loadSpread();
const random = seededRandom(1);
const { lower, upper } = reachableStates();
const states = range(2000)
  .map(() => pick(lower, random) + pick(upper, random))
  .filter((state) => !isFull(state));

test("a whole game has its published spread, from a module of under 1 MB", () => {
  expect(spread.deviation(EMPTY_STATE)).toBe(59.6);
  expect(spread.upperBonus(EMPTY_STATE)).toBe(0.68);
  expect(STATE_SPREADS.length).toBeLessThan(1_000_000);
});

test("each state's spread follows from those after it, but for rounding", () => {
  const wrong = states.flatMap((state) =>
    Object.entries(spreadOf(pointsToCome, spread, state)).filter(
      ([part, value]) => Math.abs(spread[part](state) - value) > 1.5 / SPREAD_STEPS[part],
    ),
  );
  expect(wrong).toEqual([]);
});

test("an outlook has its state's mean, and when it is worked out its deviation too", () => {
  const outlookOf = createOutlooks(pointsToCome, spread);
  for (const state of states.slice(0, 400)) {
    const { from, chances } = outlookOf(state);
    const meanOf = (of) => sum([...chances].map((chance, at) => chance * of(from + at)));
    const mean = pointsToCome(state);
    expect(meanOf(() => 1)).toBeCloseTo(1, 9);
    expect(meanOf((points) => points)).toBeCloseTo(mean, 1);
    if (turnsLeftIn(state) > 3) continue;
    const deviation = Math.sqrt(meanOf((points) => (points - mean) ** 2));
    expect(deviation).toBeCloseTo(spread.deviation(state), 1);
  }
});

// The chance of each number of points still to come, for a sheet that is played for its total.
import { sum } from "#rules";
import { createMemo } from "../memo.ts";
import { gainOf, stateAfter } from "./entries.ts";
import type { Spread } from "./spread.ts";
import { earnsJokerBonus, isFull, simplest, turnsLeftIn, type State } from "./state.ts";
import { chancesOfEndings, worthInPoints, type PointsToCome } from "./turn.ts";

export interface Outlook {
  /** The points whose chance comes first. */
  readonly from: number;
  readonly chances: Float64Array;
}

export type OutlookOf = (state: State) => Outlook;

/** An outlook that is moved up by some points, and has only this chance of applying. */
interface Branch {
  readonly chance: number;
  readonly points: number;
  readonly outlook: Outlook;
}

type Prize = Omit<Branch, "outlook">;

/** With so few turns left no smooth curve is like the truth, and the truth is quick to find. */
const TURNS_WORKED_OUT = 3;

/**
 * By how much a sheet that wins each prize does better than one that doesn't. These are not the
 * rules' 35, 50 and 100, since a prize comes with other points and costs some: they were fitted to
 * the outlooks of simulated games.
 */
const PRIZES = { upperBonus: 48, yahtzeeBox: 38, joker: 106 };
const LEAST_DEVIATION = 5;
const DEVIATIONS_COVERED = 4;

const NOTHING_TO_COME: Outlook = { from: 0, chances: Float64Array.of(1) };

export function createOutlooks(pointsToCome: PointsToCome, spread: Spread): OutlookOf {
  const known = createMemo<Outlook>(4000);

  const workedOut = (state: State): Outlook =>
    mixture(
      chancesOfEndings(state, worthInPoints(state, pointsToCome)).map(({ ending, chance }) => ({
        chance,
        points: gainOf(state, ending),
        outlook: outlookOf(stateAfter(state, ending)),
      })),
    );

  /** The big prizes, and a bell curve for the rest that makes the mean and the deviation right. */
  function estimated(state: State): Outlook {
    const prizes = prizesFrom(state, spread);
    const mean = sum(prizes.map(({ chance, points }) => chance * points));
    const variance = sum(prizes.map(({ chance, points }) => chance * (points - mean) ** 2));
    const rest = Math.max(spread.deviation(state) ** 2 - variance, LEAST_DEVIATION ** 2);
    const outlook = bellCurve(pointsToCome(state) - mean, Math.sqrt(rest));
    return mixture(prizes.map((prize) => ({ ...prize, outlook })));
  }

  function outlookOf(given: State): Outlook {
    const state = simplest(given);
    return known(state, () => {
      if (isFull(state)) return NOTHING_TO_COME;
      return turnsLeftIn(state) <= TURNS_WORKED_OUT ? workedOut(state) : estimated(state);
    });
  }

  return outlookOf;
}

/** Up to three more Yahtzees, with the upper bonus and without. */
function prizesFrom(state: State, spread: Spread): Prize[] {
  const [one, two] = [spread.oneYahtzee(state), spread.twoYahtzees(state)];
  const atLeast = [1, one, two, one > 0 ? two ** 2 / one : 0];
  const first = earnsJokerBonus(state) ? PRIZES.joker : PRIZES.yahtzeeBox;
  const bonus = spread.upperBonus(state);
  return atLeast
    .flatMap((reached, count) => {
      const chance = reached - (atLeast[count + 1] ?? 0);
      const points = count === 0 ? 0 : first + (count - 1) * PRIZES.joker;
      return [
        { chance: chance * (1 - bonus), points },
        { chance: chance * bonus, points: points + PRIZES.upperBonus },
      ];
    })
    .filter(({ chance }) => chance > 0);
}

function bellCurve(mean: number, deviation: number): Outlook {
  const from = Math.floor(mean - DEVIATIONS_COVERED * deviation);
  const chances = new Float64Array(Math.ceil(2 * DEVIATIONS_COVERED * deviation) + 2);
  let total = 0;
  for (let at = 0; at < chances.length; at++) {
    const distance = (from + at - mean) / deviation;
    total += chances[at] = Math.exp((-distance * distance) / 2);
  }
  return { from, chances: chances.map((height) => height / total) };
}

function mixture(branches: readonly Branch[]): Outlook {
  const startOf = ({ points, outlook }: Branch): number => points + outlook.from;
  const from = Math.min(...branches.map(startOf));
  const end = Math.max(...branches.map((it) => startOf(it) + it.outlook.chances.length));
  const mixed = new Float64Array(end - from);
  for (const branch of branches) {
    const { chance, outlook } = branch;
    const { chances } = outlook;
    const start = startOf(branch) - from;
    for (let at = 0; at < chances.length; at++) {
      mixed[start + at] = (mixed[start + at] ?? 0) + chance * (chances[at] ?? 0);
    }
  }
  return { from, chances: mixed };
}

// The best play within one turn, whatever it is that the player wants from it.
import { averageOverThrows, bestKeepsBy, FIRST_THROW, maximiseOverKeeps } from "./dice-sets.ts";
import { SETS, spreadOverThrows } from "./dice-sets.ts";
import { endingsOf, gainOf, stateAfter, type Ending, type Entry } from "./entries.ts";
import type { State } from "./state.ts";

/** The points that a player expects from the turns after this one. */
export type PointsToCome = (state: State) => number;

/** What it is worth to end the turn with an entry: in points, or as a chance of winning. */
export type Worth = (entry: Entry) => number;

/** The worth of keeping each set of dice: with no throw after the next, with one, and with two. */
export type KeepValues = readonly [Float64Array, Float64Array, Float64Array];

const KEEPS: KeepValues = [new Float64Array(SETS), new Float64Array(SETS), new Float64Array(SETS)];
/** For each throw, the position among the turn's endings of the best way to score it. */
const BEST_ENDINGS = new Uint8Array(SETS);

/** What an entry earns now, and leaves to come. */
export function worthInPoints(state: State, pointsToCome: PointsToCome): Worth {
  return (entry) => gainOf(state, entry) + pointsToCome(stateAfter(state, entry));
}

/** The arrays are used again by the next call. `worthOf` may itself solve turns. */
export function solveTurn(state: State, worthOf: Worth): KeepValues {
  const endings = endingsOf(state);
  return solveFrom(endings, endings.map(worthOf));
}

/** The worth of a whole turn, before its first throw. */
export function worthOfTurn(state: State, worthOf: Worth): number {
  const endings = endingsOf(state);
  const worths = endings.map(worthOf);
  const [any = 0] = worths;
  // Much of an endgame's search is of games that are already won or lost.
  return worths.every((worth) => worth === any) ? any : (solveFrom(endings, worths)[2][0] ?? 0);
}

function solveFrom(endings: readonly Ending[], worths: readonly number[]): KeepValues {
  const [third, second, first] = KEEPS;
  third.fill(-Infinity, FIRST_THROW);
  endings.forEach(({ throws }, ending) => {
    const worth = worths[ending] ?? 0;
    for (let at = 0; at < throws.length; at++) {
      const set = throws[at] ?? 0;
      if (worth <= (third[set] ?? 0)) continue;
      third[set] = worth;
      BEST_ENDINGS[set] = ending;
    }
  });
  averageOverThrows(third);
  maximiseOverKeeps(third, second);
  averageOverThrows(second);
  maximiseOverKeeps(second, first);
  averageOverThrows(first);
  return KEEPS;
}

/** How often a turn that is played at its best ends in each way, leaving out what never happens. */
export function chancesOfEndings(
  state: State,
  worthOf: Worth,
): { readonly ending: Ending; readonly chance: number }[] {
  const [third, second] = solveTurn(state, worthOf);
  const reached = new Float64Array(SETS);
  reached[0] = 1;
  spreadOverThrows(reached);
  for (const values of [second, third]) {
    const bestKeeps = bestKeepsBy(values);
    // No keep is numbered after its throw, so none is moved twice.
    for (let set = FIRST_THROW; set < SETS; set++) {
      const [keep, chance] = [bestKeeps[set] ?? 0, reached[set] ?? 0];
      reached[set] = 0;
      reached[keep] = (reached[keep] ?? 0) + chance;
    }
    spreadOverThrows(reached);
  }

  const endings = endingsOf(state).map((ending) => ({ ending, chance: 0 }));
  for (let set = FIRST_THROW; set < SETS; set++) {
    const best = endings[BEST_ENDINGS[set] ?? 0];
    if (best) best.chance += reached[set] ?? 0;
  }
  return endings.filter(({ chance }) => chance > 0);
}

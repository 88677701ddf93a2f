// The chance of winning, where it is too far off to work out.
import { heightOf, type Curve } from "../curve.ts";
import type { OutlookOf } from "./outlook.ts";
import { isDone, type Side } from "./side.ts";

/** Above the highest total that an outlook can give. */
const TOTAL_LIMIT = 2048;

// An outlook is of play for the total, and playing to win does better. Between two players that
// cancels out. These two were fitted to simulated games, for where it doesn't.
/** Against a fixed score: the chance by playing for the total, and that by playing to win. */
// prettier-ignore
const GAIN_ALONE: Curve = [
  [0, 0], [0.08, 0.103], [0.27, 0.29], [0.45, 0.498], [0.66, 0.7], [0.87, 0.903], [1, 1],
];
/** In a crowd a leader is chased by many. The odds, over those of an equal share, take this power. */
const LEVELLING = 0.95;

/** Gives a side's chance between turns. */
export function estimatorAgainst(
  outlookOf: OutlookOf,
  rivals: readonly Side[],
): (side: Side) => number {
  const unbeaten = unbeatenBy(outlookOf, rivals);
  const playing = rivals.filter((rival) => !isDone(rival)).length;

  return (side) => {
    const { from, chances } = outlookOf(side.state);
    const least = side.total + from;
    let twice = 0;
    for (let at = Math.max(0, 1 - least); at < chances.length; at++) {
      // To be level with the best rival is half a win.
      twice += (chances[at] ?? 0) * ((unbeaten[least + at] ?? 1) + (unbeaten[least + at - 1] ?? 1));
    }
    const chance = Math.min(1, twice / 2);
    if (playing > 1) return levelled(chance, playing);
    return playing === 0 && !isDone(side) ? heightOf(GAIN_ALONE, chance) : chance;
  };
}

/** By total: the chance that no rival ends above it. */
function unbeatenBy(outlookOf: OutlookOf, rivals: readonly Side[]): Float64Array {
  const unbeaten = new Float64Array(TOTAL_LIMIT).fill(1);
  for (const { state, total } of rivals) {
    const { from, chances } = outlookOf(state);
    const least = total + from;
    unbeaten.fill(0, 0, Math.max(0, least));
    for (let at = 0, upTo = 0; at < chances.length; at++) {
      upTo += chances[at] ?? 0;
      if (least + at >= 0) unbeaten[least + at] = (unbeaten[least + at] ?? 0) * upTo;
    }
  }
  return unbeaten;
}

function levelled(chance: number, rivals: number): number {
  const odds = ((rivals * chance) / (1 - chance)) ** LEVELLING / rivals;
  return 1 - 1 / (1 + odds);
}

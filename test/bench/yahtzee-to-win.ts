// Takes about an hour.
import { calibrate, edgeOver, LEVELS } from "#test/support/yahtzee-contests.ts";

const RUNS = [
  ["two players", 2, 20_000],
  // The engine's correction for this was fitted on the first 20,000 seeds.
  ["a score to beat", 1, 20_000, 20_000],
  ["four players", 4, 5000],
  ["eight players", 8, 2500],
] as const;
const DEALS = 5000;

const shown = ({ ratio, error }) => `${(100 * ratio).toFixed(1)} ± ${(100 * error).toFixed(1)}`;

export function run(): void {
  console.log("% won, with its standard error, of the positions that were estimated at each level");
  for (const [name, seats, games, firstSeed] of RUNS) {
    const won = calibrate(seats, games, firstSeed).map((it, at) => [
      `${100 * LEVELS[at]}%`,
      shown(it),
    ]);
    console.table({ [`${name}, ${games} games`]: Object.fromEntries(won) });
  }
  console.log(`Playing to win took ${shown(edgeOver(DEALS))}% of ${2 * DEALS} games.`);
}

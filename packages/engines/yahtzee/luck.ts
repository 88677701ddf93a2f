import { itemAt } from "#rules";
import { CATEGORIES } from "#rules/yahtzee/index.ts";
import { percentile } from "../luck.ts";
import type { Breakdown } from "./breakdown.ts";

/** Totals by percentile, over 8,000 games of the perfect bot. Only luck sets those games apart. */
// prettier-ignore
const TOTALS: readonly (readonly [percent: number, total: number])[] = [
  [1, 153], [5, 179], [10, 194], [20, 209], [30, 224], [40, 239], [50, 247],
  [60, 258], [70, 267], [80, 280], [85, 297], [90, 318], [95, 386], [99, 479],
];
const MEAN_TOTAL = 254.5877;

/** Where the luck of these turns ranks among all games. Fewer turns have less room for it. */
export function luckIn({ luck }: Pick<Breakdown, "luck">, turns: number): number {
  const total = MEAN_TOTAL + luck * Math.sqrt(CATEGORIES.length / turns);
  const above = TOTALS.findIndex(
    ([, it], at) => at > 0 && (it >= total || at === TOTALS.length - 1),
  );
  const [[from, low], [to, high]] = [itemAt(TOTALS, above - 1), itemAt(TOTALS, above)];
  return percentile((from + ((to - from) * (total - low)) / (high - low)) / 100);
}

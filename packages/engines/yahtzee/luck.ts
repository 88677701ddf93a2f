import { CATEGORIES } from "#rules/yahtzee/index.ts";
import { heightOf, type Curve } from "../curve.ts";
import { percentile } from "../luck.ts";
import type { Breakdown } from "./breakdown.ts";

/** Totals, each with its percentile, over 8,000 games of the perfect bot. Only luck sets those games apart. */
// prettier-ignore
const TOTALS: Curve = [
  [153, 1], [179, 5], [194, 10], [209, 20], [224, 30], [239, 40], [247, 50],
  [258, 60], [267, 70], [280, 80], [297, 85], [318, 90], [386, 95], [479, 99],
];
const MEAN_TOTAL = 254.5877;

/** Where the luck of these turns ranks among all games. Fewer turns have less room for it. */
export function luckIn({ luck }: Pick<Breakdown, "luck">, turns: number): number {
  const total = MEAN_TOTAL + luck * Math.sqrt(CATEGORIES.length / turns);
  return percentile(heightOf(TOTALS, total) / 100);
}

import * as t from "#text/yahtzee-board";
import { BEST_FIVE_DAYS, inPoints } from "../measures.ts";
import type { Scoring } from "../scoring.ts";

export default {
  day: inPoints(t.aboutDay),
  // prettier-ignore
  bands: [[300, Infinity], [250, 299], [200, 249], [150, 199], [0, 149]],
  week: BEST_FIVE_DAYS,
  "all-time": inPoints(t.aboutAllTime),
} satisfies Scoring;

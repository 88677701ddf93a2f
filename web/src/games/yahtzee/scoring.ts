import { BEST_FIVE_DAYS, inPoints } from "../measures.ts";
import type { Scoring } from "../scoring.ts";

export default {
  day: inPoints("The total of the day’s one game."),
  // prettier-ignore
  bands: [[300, Infinity], [250, 299], [200, 249], [150, 199], [0, 149]],
  week: BEST_FIVE_DAYS,
  "all-time": inPoints("Each player’s best total in a solo game."),
} satisfies Scoring;

import { BEST_FIVE_DAYS, inPoints } from "../measures.ts";
import type { Scoring } from "../scoring.ts";

export default {
  day: {
    about: "Points from three hands, as a share of par: the best common word in each.",
    heading: "Score",
    figure: (score) => `${score}%`,
    phrase: (score) => `${score}% of par`,
  },
  // prettier-ignore
  bands: [[100, 100], [80, 99], [60, 79], [40, 59], [0, 39]],
  week: BEST_FIVE_DAYS,
  "all-time": inPoints("Each player’s best total in a solo game of three rounds."),
} satisfies Scoring;

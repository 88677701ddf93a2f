import { BEST_FIVE_DAYS, inPoints } from "../measures.ts";
import type { Scoring } from "../scoring.ts";

export default {
  day: inPoints("100 for the fastest win, 5 less a move down to 50, and 25 for a draw."),
  // prettier-ignore
  bands: [[100, 100], [80, 95], [50, 75], [25, 25], [0, 0]],
  week: BEST_FIVE_DAYS,
  "all-time": {
    about:
      "From games against bots, and against opponents whom the site found for you. A rating starts at 800, never rises by a loss and never falls by a win. Wins over people lift it only as far as your results against the bots allow. Players join the board with their fifth game.",
    heading: "Rating",
    phrase: (score) => `a rating of ${score}`,
  },
} satisfies Scoring;

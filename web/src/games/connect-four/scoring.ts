import * as t from "#text/connect-four";
import { BEST_FIVE_DAYS, inPoints } from "../measures.ts";
import type { Scoring } from "../scoring.ts";

export default {
  day: inPoints(t.aboutDailyScore),
  // prettier-ignore
  bands: [[100, 100], [80, 95], [50, 75], [25, 25], [0, 0]],
  week: BEST_FIVE_DAYS,
  "all-time": {
    about: t.aboutRating,
    heading: t.ratingHeading,
    phrase: (score) => t.rating({ rating: String(score) }),
  },
} satisfies Scoring;

import { grouped } from "#rules/text.ts";
import * as t from "#text/adagrams-board";
import { BEST_FIVE_DAYS, inPoints } from "../measures.ts";
import type { Scoring } from "../scoring.ts";

export default {
  day: {
    about: t.dayAbout,
    heading: t.dayHeading,
    figure: (score) => grouped(score / 100, { style: "percent" }),
    phrase: (score) => t.dayPhrase({ share: score / 100 }),
  },
  // prettier-ignore
  bands: [[100, 100], [80, 99], [60, 79], [40, 59], [0, 39]],
  week: BEST_FIVE_DAYS,
  "all-time": inPoints(t.allTimeAbout),
} satisfies Scoring;

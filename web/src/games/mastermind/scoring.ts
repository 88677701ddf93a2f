import { fixed } from "#engines/figures.ts";
import { DEFAULT_OPTIONS } from "#rules/mastermind/defaults.ts";
import * as t from "#text/mastermind";
import type { Measure, Scoring } from "../scoring.ts";

function inGuesses(about: () => string): Measure {
  return { about, heading: t.guessesHeading, phrase: (count) => t.guesses({ count }) };
}

export default {
  day: inGuesses(t.aboutDay),
  // prettier-ignore
  bands: [[3, 10], [11, 12], [13, 14], [15, 17], [18, 33]],
  week: inGuesses(t.aboutWeek),
  average: {
    about: t.aboutAverage,
    heading: t.guessesHeading,
    figure: (score) => fixed(score, 1),
    phrase: (mean) => t.meanGuesses({ mean }),
  },
  failure: {
    text: t.unsolved,
    isAt(score, options) {
      const { rounds, maxGuesses } = { ...DEFAULT_OPTIONS, ...options };
      return score === rounds * (maxGuesses + 1);
    },
  },
} satisfies Scoring;

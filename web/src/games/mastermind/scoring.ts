import { DEFAULT_OPTIONS } from "#rules/mastermind/defaults.ts";
import { plural } from "#rules/text.ts";
import type { Measure, Scoring } from "../scoring.ts";

function inGuesses(about: string): Measure {
  return { about, heading: "Guesses", phrase: (score) => plural(score, "guess", "guesses") };
}

export default {
  day: inGuesses("Guesses over three codes. Fewer is better, and an unsolved code counts as 11."),
  // prettier-ignore
  bands: [[3, 10], [11, 12], [13, 14], [15, 17], [18, 33]],
  week: inGuesses("Each player’s best five days, added up. A missing day counts as 33."),
  average: {
    about:
      "The mean of the last ten codes, once you have played ten. One left unsolved counts as 11.",
    heading: "Guesses",
    figure: (score) => score.toFixed(1),
    phrase: (score) => `${score.toFixed(1)} guesses`,
  },
  failure: {
    text: "unsolved",
    isAt(score, options) {
      const { rounds, maxGuesses } = { ...DEFAULT_OPTIONS, ...options };
      return score === rounds * (maxGuesses + 1);
    },
  },
} satisfies Scoring;

import { itemAt } from "#rules";
import type { Move, View } from "#rules/yahtzee/index.ts";
import type { Engine } from "../engine.ts";
import { wordReview } from "../findings.ts";
import { botMove } from "./bots.ts";
import { breakdownOf } from "./breakdown.ts";
import type { YahtzeeHint } from "./facts.ts";
import { hintFor } from "./hint.ts";
import { optimalPointsToCome } from "./optimal.ts";
import { puzzlesOf } from "./puzzles.ts";
import { findingsIn } from "./review.ts";
import { REVIEW_WORDING } from "./wording.ts";

export type { YahtzeeChoice, YahtzeeHint, YahtzeeOption } from "./facts.ts";
export { loadSolve, type Question, type Solution, type Solve } from "./solve.ts";

export type YahtzeeEngine = Engine<Move, View, YahtzeeHint>;

/** Its perfect play maximises the expected total, which is not always the chance of winning. */
export function load(): Promise<YahtzeeEngine> {
  const pointsToCome = optimalPointsToCome();
  return Promise.resolve({
    botMove: (level, view, _seat, random) => botMove(pointsToCome, level, view, random),
    hint: (view) => hintFor(pointsToCome, view),
    review: (match, seat, onProgress) =>
      wordReview(findingsIn(breakdownOf(pointsToCome, match, seat, onProgress)), REVIEW_WORDING),
    puzzles: puzzlesOf(pointsToCome),
    daily: {
      deal: () => ({ options: {}, bots: [null] }),
      score: (view, seat) => itemAt(view.sheets, seat).total,
    },
  });
}

import { itemAt } from "#rules";
import type { Move, View } from "#rules/yahtzee/index.ts";
import type { Engine } from "../engine.ts";
import { wordReview } from "../findings.ts";
import type { Tables } from "./advice.ts";
import { botMove } from "./bots.ts";
import { createChances } from "./chances.ts";
import type { YahtzeeHint } from "./facts.ts";
import { hintFor } from "./hint.ts";
import { optimalPointsToCome } from "./optimal.ts";
import { createOutlooks, type OutlookOf } from "./outlook.ts";
import { puzzlesOf } from "./puzzles.ts";
import { REVIEW_WORDING } from "./review-wording.ts";
import { findingsIn } from "./review.ts";
import { isContest } from "./rivals.ts";
import { loadSpread } from "./spread.ts";

export type { YahtzeeChoice, YahtzeeHint, YahtzeeOption } from "./facts.ts";

export type YahtzeeEngine = Engine<Move, View, YahtzeeHint>;

/** Its perfect play is for the chance of winning where there is a rival, and else for the total. */
export function load(): Promise<YahtzeeEngine> {
  const pointsToCome = optimalPointsToCome();
  let outlookOf: OutlookOf | undefined;
  const tables: Tables = {
    pointsToCome,
    chances: createChances((state) => {
      if (!outlookOf) throw new Error("The Yahtzee engine was not prepared for a rival.");
      return outlookOf(state);
    }),
  };
  return Promise.resolve({
    async prepare(view) {
      if (!view || isContest(view)) outlookOf ??= createOutlooks(pointsToCome, await loadSpread());
    },
    botMove: (level, view, _seat, random) => botMove(tables, level, view, random),
    hint: (view) => hintFor(tables, view),
    review: (match, seat, onProgress) =>
      wordReview(findingsIn(tables, match, seat, onProgress), REVIEW_WORDING),
    puzzles: puzzlesOf(tables),
    daily: {
      deal: () => ({ options: {}, bots: [null] }),
      score: (view, seat) => itemAt(view.sheets, seat).total,
    },
  });
}

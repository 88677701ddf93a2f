import * as t from "#text/yahtzee-habits";
import type { Oversight } from "./facts.ts";

export const HABITS: Readonly<Record<Oversight, () => string>> = {
  "ignored-score": t.ignoredScore,
  "unused-throws": t.unusedThrows,
  "passed-up": t.passedUp,
  "broke-straight": t.brokeStraight,
  "broke-set": t.brokeSet,
  "filled-face": t.filledFace,
  "upper-bonus": t.upperBonus,
  "early-chance": t.earlyChance,
  "needless-zero": t.needlessZero,
  "fewer-points": t.fewerPoints,
};

import * as common from "#text/common";
import * as t from "#text/measures";
import type { Measure } from "./scoring.ts";

export function inPoints(about: () => string): Measure {
  return { about, heading: t.pointsHeading, phrase: (count) => common.points({ count }) };
}

export const BEST_FIVE_DAYS = inPoints(t.bestFiveDays);

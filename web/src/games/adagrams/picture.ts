import type { View } from "#rules/adagrams/game.ts";
import type { Picture } from "../pictures.ts";

/** The points at which a hand's bar grows. They are coarse, so that they tell no word's length. */
const STEPS = [1, 6, 10, 15, 20];

export default (({ past }) =>
  past.map(({ winner }) =>
    STEPS.map((least) => ((winner?.score ?? 0) >= least ? "🟩" : "⬜")).join(""),
  )) satisfies Picture<View>;

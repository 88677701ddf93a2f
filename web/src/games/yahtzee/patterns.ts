import type { Category, Dice } from "#rules/yahtzee/categories.ts";

/** Stands for a die that may show anything. */
export const ANY = 0;

/** Dice that each lower box would take. The faces vary, so that none seems to be the one needed. */
export const PATTERNS: Readonly<Partial<Record<Category, Dice>>> = {
  "three-of-a-kind": [2, 2, 2],
  "four-of-a-kind": [3, 3, 3, 3],
  "full-house": [4, 4, 4, 1, 1],
  "small-straight": [1, 2, 3, 4],
  "large-straight": [1, 2, 3, 4, 5],
  yahtzee: [5, 5, 5, 5, 5],
  chance: [ANY, ANY, ANY, ANY, ANY],
};

import * as t from "#text/yahtzee-boxes";
import { sum } from "../lists.ts";
import { GAME_TITLES } from "../titles.ts";

export const DICE = 5;
export const FACES = 6;
export const ROLLS_PER_TURN = 3;

export const UPPER_CATEGORIES = ["ones", "twos", "threes", "fours", "fives", "sixes"] as const;

export const LOWER_CATEGORIES = [
  "three-of-a-kind",
  "four-of-a-kind",
  "full-house",
  "small-straight",
  "large-straight",
  "yahtzee",
  "chance",
] as const;

export const CATEGORIES = [...UPPER_CATEGORIES, ...LOWER_CATEGORIES] as const;

export type Category = (typeof CATEGORIES)[number];

/** Faces, 1 to 6. */
export type Dice = readonly number[];

export const CATEGORY_NAMES: Readonly<Record<Category, () => string>> = {
  ones: t.ones,
  twos: t.twos,
  threes: t.threes,
  fours: t.fours,
  fives: t.fives,
  sixes: t.sixes,
  "three-of-a-kind": t.threeOfAKind,
  "four-of-a-kind": t.fourOfAKind,
  "full-house": t.fullHouse,
  "small-straight": t.smallStraight,
  "large-straight": t.largeStraight,
  yahtzee: () => GAME_TITLES.yahtzee,
  chance: t.chance,
};

/** A joker stands in for a full house or a straight. */
export function scoreDice(dice: Dice, category: Category, isJoker = false): number {
  const counts = UPPER_CATEGORIES.map((_, index) => dice.filter((die) => die === index + 1).length);
  const mostAlike = Math.max(...counts);
  const faces = counts.map((count) => (count > 0 ? "x" : " ")).join("");

  switch (category) {
    case "three-of-a-kind":
      return mostAlike >= 3 ? sum(dice) : 0;
    case "four-of-a-kind":
      return mostAlike >= 4 ? sum(dice) : 0;
    case "full-house":
      return isJoker || (counts.includes(3) && counts.includes(2)) ? 25 : 0;
    case "small-straight":
      return isJoker || faces.includes("xxxx") ? 30 : 0;
    case "large-straight":
      return isJoker || faces.includes("xxxxx") ? 40 : 0;
    case "yahtzee":
      return mostAlike === DICE ? 50 : 0;
    case "chance":
      return sum(dice);
    default:
      return sum(dice.filter((die) => die === UPPER_CATEGORIES.indexOf(category) + 1));
  }
}

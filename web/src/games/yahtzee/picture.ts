import { LOWER_CATEGORIES, UPPER_CATEGORIES } from "#rules/yahtzee/categories.ts";
import type { View } from "#rules/yahtzee/game.ts";
import type { Picture } from "../pictures.ts";

/** Three of each face earn the bonus. */
const ON_PACE = 3;

function square(points: number | null, aim: number): string {
  return !points ? "⬜" : points >= aim ? "🟩" : "🟨";
}

/** The sheet, and not the order in which it was filled. */
export default (({ sheets }, seat) =>
  sheets.slice(seat, seat + 1).flatMap(({ boxes, upperBonus }) => {
    const upper = UPPER_CATEGORIES.map((box, at) => square(boxes[box], ON_PACE * (at + 1)));
    const lower = LOWER_CATEGORIES.map((box) => square(boxes[box], 1));
    return [upper.join("") + (upperBonus > 0 ? "⭐" : ""), lower.join("")];
  })) satisfies Picture<View>;

import { sum } from "#rules/lists.ts";
import { plural } from "#rules/text.ts";
import {
  CATEGORIES,
  CATEGORY_NAMES,
  DICE,
  UPPER_CATEGORIES,
  type Category,
  type Dice,
} from "#rules/yahtzee/categories.ts";
import { fillBox, openBoxes, UPPER_BONUS, upperTotal, type Sheet } from "#rules/yahtzee/sheet.ts";

/** What a box would add to a sheet. */
export interface Offer {
  readonly category: Category;
  readonly points: number;
  readonly bonus: number;
}

export const NEEDS: Readonly<Partial<Record<Category, string>>> = {
  "three-of-a-kind": "Sum of all five dice",
  "four-of-a-kind": "Sum of all five dice",
  "full-house": "Three and two alike: 25",
  "small-straight": "Four in a row: 30",
  "large-straight": "Five in a row: 40",
  yahtzee: "Five alike: 50",
  chance: "Sum of any five dice",
};

/** Three of each face make the bonus exactly. */
const PAR = 3;

/** The boxes that these dice may fill, the richest first. */
export function offersFor(sheet: Sheet, dice: Dice): Offer[] {
  return CATEGORIES.flatMap((category) => {
    const filled = fillBox(sheet, category, dice);
    if (!filled.ok) return [];
    const points = filled.value.boxes[category] ?? 0;
    return { category, points, bonus: filled.value.total - sheet.total - points };
  }).sort((a, b) => b.points + b.bonus - a.points - a.bonus);
}

/** Why a zero in this box could be avoided; `null` if it scores, or if nothing else is left. */
export function needlessZero(
  offer: Offer,
  [richest]: readonly Offer[],
  throwsLeft: number,
): string | null {
  if (offer.points > 0) return null;
  const ways = [
    throwsLeft > 0 && `You have ${plural(throwsLeft, "throw")} left.`,
    richest?.points && `${CATEGORY_NAMES[richest.category]()} would score ${richest.points}.`,
  ];
  return ways.filter(Boolean).join(" ") || null;
}

export function wayToBonus({ boxes, upperBonus }: Sheet): string {
  if (upperBonus > 0) return "Earned";
  const needed = UPPER_BONUS.from - upperTotal(boxes);
  const open = openBoxes(boxes, UPPER_CATEGORIES);
  const faces = sum(UPPER_CATEGORIES.map((box, index) => (open.includes(box) ? index + 1 : 0)));
  if (needed > faces * DICE) return "Out of reach";
  if (open.length === UPPER_CATEGORIES.length) return "Three of each gets it";
  const lead = faces * PAR - needed;
  const pace = lead === 0 ? "on track" : `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`;
  return `${needed} to go, ${pace}`;
}

import { sum } from "#rules/lists.ts";
import {
  CATEGORIES,
  CATEGORY_NAMES,
  DICE,
  UPPER_CATEGORIES,
  type Category,
  type Dice,
} from "#rules/yahtzee/categories.ts";
import { fillBox, openBoxes, UPPER_BONUS, upperTotal, type Sheet } from "#rules/yahtzee/sheet.ts";
import * as t from "#text/yahtzee-board";

/** What a box would add to a sheet. */
export interface Offer {
  readonly category: Category;
  readonly points: number;
  readonly bonus: number;
}

export const NEEDS: Readonly<Partial<Record<Category, () => string>>> = {
  "three-of-a-kind": t.needsSum,
  "four-of-a-kind": t.needsSum,
  "full-house": t.needsFullHouse,
  "small-straight": t.needsSmallStraight,
  "large-straight": t.needsLargeStraight,
  yahtzee: t.needsFiveAlike,
  chance: t.needsAnything,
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
    throwsLeft > 0 && t.youHaveThrows({ count: throwsLeft }),
    richest?.points &&
      t.wouldScore({ box: CATEGORY_NAMES[richest.category](), points: richest.points }),
  ];
  return ways.filter(Boolean).join(" ") || null;
}

export function wayToBonus({ boxes, upperBonus }: Sheet): string {
  if (upperBonus > 0) return t.bonusEarned();
  const needed = UPPER_BONUS.from - upperTotal(boxes);
  const open = openBoxes(boxes, UPPER_CATEGORIES);
  const faces = sum(UPPER_CATEGORIES.map((box, index) => (open.includes(box) ? index + 1 : 0)));
  if (needed > faces * DICE) return t.bonusOutOfReach();
  if (open.length === UPPER_CATEGORIES.length) return t.bonusUntouched();
  const lead = faces * PAR - needed;
  if (lead === 0) return t.bonusOnTrack({ needed });
  return (lead > 0 ? t.bonusAhead : t.bonusBehind)({ needed, gap: Math.abs(lead) });
}

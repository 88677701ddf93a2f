import { itemAt, sum } from "../lists.ts";
import { ok, type Result } from "../result.ts";
import {
  CATEGORIES,
  LOWER_CATEGORIES,
  scoreDice,
  UPPER_CATEGORIES,
  type Category,
  type Dice,
} from "./categories.ts";
import { refuse } from "./refusals.ts";

export const UPPER_BONUS = { from: 63, points: 35 } as const;
export const YAHTZEE_BONUS = 100;

/** An open box is `null`. */
export type Boxes = Readonly<Record<Category, number | null>>;

export interface Sheet {
  readonly boxes: Boxes;
  readonly upperBonus: number;
  readonly yahtzeeBonus: number;
  readonly total: number;
}

/** Points by box that may be filled now, without bonuses. */
export type Choices = Readonly<Partial<Record<Category, number>>>;

export function emptySheet(): Sheet {
  return makeSheet(Object.fromEntries(CATEGORIES.map((category) => [category, null])) as Boxes, 0);
}

export function makeSheet(boxes: Boxes, yahtzeeBonus: number): Sheet {
  const upperBonus = upperTotal(boxes) >= UPPER_BONUS.from ? UPPER_BONUS.points : 0;
  const inBoxes = sum(CATEGORIES.map((category) => boxes[category] ?? 0));
  return { boxes, upperBonus, yahtzeeBonus, total: inBoxes + upperBonus + yahtzeeBonus };
}

export function upperTotal(boxes: Boxes): number {
  return sum(UPPER_CATEGORIES.map((category) => boxes[category] ?? 0));
}

export function openBoxes(boxes: Boxes, among: readonly Category[] = CATEGORIES): Category[] {
  return among.filter((category) => boxes[category] === null);
}

export function turnsTaken(
  { sheets }: { readonly sheets: readonly Sheet[] },
  seat: number,
): number {
  return CATEGORIES.length - openBoxes(itemAt(sheets, seat).boxes).length;
}

export function isJoker(boxes: Boxes, dice: Dice): boolean {
  return boxes.yahtzee !== null && scoreDice(dice, "yahtzee") > 0;
}

export function choicesFor(boxes: Boxes, dice: Dice): Choices {
  const joker = isJoker(boxes, dice);
  const allowed = joker ? jokerBoxes(boxes, dice) : openBoxes(boxes);
  return Object.fromEntries(
    allowed.map((category) => [category, scoreDice(dice, category, joker)]),
  );
}

export function fillBox(sheet: Sheet, category: Category, dice: Dice): Result<Sheet> {
  const { boxes, yahtzeeBonus } = sheet;
  if (boxes[category] !== null) return refuse("box-filled", { box: category });
  const points = choicesFor(boxes, dice)[category];
  if (points === undefined) return refuse("joker-forced", { boxes: jokerBoxes(boxes, dice) });
  const bonus = isJoker(boxes, dice) && boxes.yahtzee !== 0 ? YAHTZEE_BONUS : 0;
  return ok(makeSheet({ ...boxes, [category]: points }, yahtzeeBonus + bonus));
}

/** The forced rule: its own upper box, else any lower box, else another upper box. */
function jokerBoxes(boxes: Boxes, dice: Dice): Category[] {
  const own = itemAt(UPPER_CATEGORIES, itemAt(dice, 0) - 1);
  if (boxes[own] === null) return [own];
  const lower = openBoxes(boxes, LOWER_CATEGORIES);
  return lower.length > 0 ? lower : openBoxes(boxes, UPPER_CATEGORIES);
}

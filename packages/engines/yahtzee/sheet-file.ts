import { ok, refuse, type Result } from "#rules/result.ts";
import { quote } from "#rules/text.ts";
import { CATEGORIES, CATEGORY_NAMES, scoreDice, type Category } from "#rules/yahtzee/categories.ts";
import { emptySheet, makeSheet, openBoxes, YAHTZEE_BONUS } from "#rules/yahtzee/sheet.ts";
import type { Boxes, Sheet } from "#rules/yahtzee/sheet.ts";
import * as t from "#text/yahtzee-positions";
import { DICE_SETS, FIRST_THROW } from "./dice-sets.ts";

const CODE = "bad-sheet";

/**
 * Reads a view's sheet, or its boxes alone. A box left out is open, and totals are worked out. The
 * faults that only a file can have are worded in English, since the site reads no files.
 */
export function parseSheet(input: unknown): Result<Sheet> {
  const sheet = isObject(input) && "boxes" in input ? input : { boxes: input };
  if (!isObject(sheet.boxes)) {
    return refuse(CODE, 'A sheet is a JSON object of boxes, such as { "ones": 3, "chance": 22 }.');
  }
  const fields = Object.keys(emptySheet());
  const stray = Object.keys(sheet).find((name) => !fields.includes(name));
  if (stray !== undefined) {
    return refuse(
      CODE,
      `${quote(stray)} is outside "boxes". Every box goes inside it, and a sheet has only ${fields.join(", ")}.`,
    );
  }
  const given = Object.entries(sheet.boxes).map(([name, it]) => [name, unquoted(it)] as const);
  for (const [name, points] of given) {
    const category = CATEGORIES.find((it) => it === name);
    if (!category) {
      return refuse(
        CODE,
        `There is no box ${quote(name)}. The boxes are ${CATEGORIES.join(", ")}.`,
      );
    }
    if (points !== null && !scoresFor(category).includes(points as number)) {
      return refuse(CODE, t.badPoints({ box: CATEGORY_NAMES[category](), given: shown(points) }));
    }
  }
  const boxes: Boxes = { ...emptySheet().boxes, ...Object.fromEntries(given) };
  const bonus = unquoted(sheet.yahtzeeBonus) ?? 0;
  return typeof bonus === "number" && canEarn(boxes, bonus)
    ? ok(makeSheet(boxes, bonus))
    : refuse(CODE, t.badBonus({ bonus: YAHTZEE_BONUS, title: CATEGORY_NAMES.yahtzee() }));
}

function unquoted(points: unknown): unknown {
  return typeof points === "string" && /^\d+$/.test(points) ? Number(points) : points;
}

function shown(points: unknown): string {
  if (typeof points === "string") return quote(points);
  return typeof points === "number" ? String(points) : "anything but a number or null";
}

/** Thirteen Yahtzees, each in its best box. */
const HIGHEST_TOTAL = 1575;

export function parseScoreToBeat(score: number | undefined): Result<number | undefined> {
  return score === undefined || (Number.isInteger(score) && score >= 0 && score <= HIGHEST_TOTAL)
    ? ok(score)
    : refuse("bad-score-to-beat", t.badScoreToBeat({ most: HIGHEST_TOTAL }));
}

function isObject(input: unknown): input is Readonly<Record<string, unknown>> {
  return typeof input === "object" && input !== null && !Array.isArray(input);
}

const knownScores: Partial<Record<Category, readonly number[]>> = {};

/** Every score that dice can give in a box, lowest first. */
export function scoresFor(category: Category): readonly number[] {
  return (knownScores[category] ??= [
    ...new Set(DICE_SETS.slice(FIRST_THROW).map((dice) => scoreDice(dice, category))),
  ].sort((a, b) => a - b));
}

/** The most that jokers can have added to a sheet with these boxes. */
export function mostBonusFor(boxes: Boxes): number {
  return boxes.yahtzee ? YAHTZEE_BONUS * (CATEGORIES.length - openBoxes(boxes).length - 1) : 0;
}

function canEarn(boxes: Boxes, bonus: number): boolean {
  return bonus % YAHTZEE_BONUS === 0 && bonus >= 0 && bonus <= mostBonusFor(boxes);
}

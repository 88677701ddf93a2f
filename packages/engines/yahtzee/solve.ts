import { itemAt, ok, quote, refuse, type Result } from "#rules";
import { openBoxes, ROLLS_PER_TURN, type Category } from "#rules/yahtzee/index.ts";
import { rounded } from "../figures.ts";
import { optimalPointsToCome } from "./optimal.ts";
import { facesKept, rankOptions } from "./options.ts";
import { parseSheet } from "./sheet-file.ts";

export interface Question {
  /** Five faces, as in `11346`. */
  readonly dice: string;
  readonly rollsLeft: number;
  /** Parsed JSON: a view's sheet, or its boxes alone. An empty sheet if left out. */
  readonly sheet?: unknown;
}

/** The faces to keep or the box to fill, and the final total expected, to four decimals. */
export type Solution = ({ readonly keep: number[] } | { readonly category: Category }) & {
  readonly expected: number;
};

export type Solve = (question: Question) => Result<Solution>;

export function loadSolve(): Promise<Solve> {
  const pointsToCome = optimalPointsToCome();
  return Promise.resolve(({ dice: text, rollsLeft, sheet: input = {} }) => {
    const faces = text.replace(/[\s,]/g, "");
    if (!/^[1-6]{5}$/.test(faces)) {
      return refuse("bad-dice", `The dice are five digits from 1 to 6, not ${quote(text)}.`);
    }
    if (!Number.isInteger(rollsLeft) || rollsLeft < 0 || rollsLeft >= ROLLS_PER_TURN) {
      return refuse("bad-rolls-left", "With dice on the table, the rolls left are 0, 1 or 2.");
    }
    const sheet = parseSheet(input);
    if (!sheet.ok) return sheet;
    if (openBoxes(sheet.value.boxes).length === 0) {
      return refuse("sheet-full", "Every box of this sheet is filled.");
    }

    const dice = Array.from(faces, Number);
    const best = itemAt(rankOptions(pointsToCome, { sheet: sheet.value, dice, rollsLeft }), 0);
    const { move } = best;
    const choice =
      move.type === "roll" ? { keep: facesKept(dice, move.keep) } : { category: move.category };
    return ok({ ...choice, expected: rounded(best.expected, 4) });
  });
}

import { itemAt, narrowed, ok, quote, refuse, type Result } from "#rules";
import { openBoxes, ROLLS_PER_TURN, type Category } from "#rules/yahtzee/index.ts";
import * as t from "#text/yahtzee-positions";
import { rounded } from "../figures.ts";
import { loadEngineFor } from "../registry.ts";
import type { YahtzeeHint } from "./facts.ts";
import { parseScoreToBeat, parseSheet } from "./sheet-file.ts";

export interface Question {
  /** Five faces, as in `11346`. */
  readonly dice: string;
  readonly rollsLeft: number;
  /** Parsed JSON: a view's sheet, or its boxes alone. An empty sheet if left out. */
  readonly sheet?: unknown;
  /** A final total. Given, the choice is the one most likely to pass it. */
  readonly toBeat?: number | undefined;
}

/** The faces to keep or the box to fill. The figures have four decimals. */
export type Solution = ({ readonly keep: readonly number[] } | { readonly category: Category }) & {
  /** The final total, if the rest is played for the total. */
  readonly expected: number;
  /** Of passing the score to beat, a tie counting half. */
  readonly chance?: number;
  readonly estimate?: boolean;
};

export async function solve(question: Question): Promise<Result<Solution>> {
  const { dice: text, rollsLeft, sheet: input = {}, toBeat } = question;
  const faces = narrowed(text).replace(/[\s,]/g, "");
  if (!/^[1-6]{5}$/.test(faces)) {
    return refuse("bad-dice", t.badDice({ given: quote(text) }));
  }
  if (!Number.isInteger(rollsLeft) || rollsLeft < 0 || rollsLeft >= ROLLS_PER_TURN) {
    return refuse("bad-rolls-left", "With dice on the table, the rolls left are 0, 1 or 2.");
  }
  const target = parseScoreToBeat(toBeat);
  if (!target.ok) return target;
  const sheet = parseSheet(input);
  if (!sheet.ok) return sheet;
  if (openBoxes(sheet.value.boxes).length === 0) {
    return refuse("sheet-full", "Every box of this sheet is filled.");
  }

  const dice = Array.from(faces, Number);
  const view = { sheets: [sheet.value], turn: 0, departed: [], dice, rollsLeft, toBeat };
  const hint = (await loadEngineFor("yahtzee", view)).hint(view, 0) as YahtzeeHint;
  const { act } = itemAt(hint.options, 0);
  return ok({
    ...("faces" in act ? { keep: act.faces } : { category: act.category }),
    expected: rounded(hint.expected, 4),
    ...(hint.chance !== null && { chance: rounded(hint.chance, 4), estimate: hint.estimate }),
  });
}

import { itemAt, range } from "#rules";
import { CATEGORIES, DICE } from "#rules/yahtzee/index.ts";
import type { Category, Dice, Move, Sheet, View } from "#rules/yahtzee/index.ts";
import { setOf } from "./dice-sets.ts";
import { stateOf } from "./state.ts";
import { STEPS_PER_POINT } from "./table.ts";
import { createTurnSolver, entriesFor, valueOfFilling, type PointsToCome } from "./turn.ts";

/** A sheet, and five dice that have just been thrown. */
export interface Position {
  readonly sheet: Sheet;
  readonly dice: Dice;
  readonly rollsLeft: number;
}

/** A keep or a box, as a player would speak of it. */
export type Act =
  | { readonly faces: Dice }
  /** `bonus` is a joker's. */
  | { readonly category: Category; readonly points: number; readonly bonus: number };

export interface RankedOption {
  readonly move: Move;
  readonly act: Act;
  /** The final total. */
  readonly expected: number;
}

/** Options that are equal can differ by the table's rounding. */
const TIE = 2 / STEPS_PER_POINT;

const solveTurn = createTurnSolver();

/** Every choice of positions, the fewest first. */
const KEEPS = range(2 ** DICE)
  .map((bits) => range(DICE).filter((position) => bits & (1 << position)))
  .sort((a, b) => a.length - b.length);

export function positionIn({ sheets, turn, dice, rollsLeft }: View): Position {
  return { sheet: itemAt(sheets, turn), dice, rollsLeft };
}

/** The final total that a sheet expects between turns. */
export function expectedTotal(pointsToCome: PointsToCome, sheet: Sheet): number {
  return sheet.total + pointsToCome(stateOf(sheet.boxes));
}

/** Every box and every different keep, best first. A box comes before a keep that is no better. */
export function rankOptions(pointsToCome: PointsToCome, position: Position): RankedOption[] {
  return [...boxOptions(pointsToCome, position), ...keepOptions(pointsToCome, position)].sort(
    (a, b) => b.expected - a.expected,
  );
}

/** The option that a move amounts to: which of two equal dice is kept makes no difference. */
export function optionFor(options: readonly RankedOption[], dice: Dice, move: Move): RankedOption {
  const meaning = (it: Move): number | string =>
    it.type === "score" ? it.category : setOf(facesKept(dice, it.keep));
  return itemAt(
    options.filter((option) => meaning(option.move) === meaning(move)),
    0,
  );
}

/** The points that an option gives away. */
export function costOf(option: RankedOption, best: RankedOption): number {
  const shortfall = best.expected - option.expected;
  return shortfall > TIE ? shortfall : 0;
}

/** From the lowest. */
export function facesKept(dice: Dice, keep: readonly number[]): number[] {
  return keep.map((position) => itemAt(dice, position)).sort();
}

function boxOptions(pointsToCome: PointsToCome, { sheet, dice }: Position): RankedOption[] {
  const state = stateOf(sheet.boxes);
  return entriesFor(state, dice).map(({ box, points, bonus }) => {
    const category = itemAt(CATEGORIES, box);
    return {
      move: { type: "score", category },
      act: { category, points, bonus },
      expected: sheet.total + (bonus + valueOfFilling(state, box, points, pointsToCome)),
    };
  });
}

function keepOptions(
  pointsToCome: PointsToCome,
  { sheet, dice, rollsLeft }: Position,
): RankedOption[] {
  if (rollsLeft === 0) return [];
  const values = itemAt(solveTurn(stateOf(sheet.boxes), pointsToCome), rollsLeft - 1);
  const options = new Map<number, RankedOption>();
  for (const keep of KEEPS) {
    const faces = facesKept(dice, keep);
    const set = setOf(faces);
    if (options.has(set)) continue;
    options.set(set, {
      move: { type: "roll", keep },
      act: { faces },
      expected: sheet.total + itemAt(values, set),
    });
  }
  return [...options.values()];
}

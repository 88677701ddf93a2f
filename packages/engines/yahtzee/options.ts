import { itemAt, range } from "#rules";
import { CATEGORIES, DICE } from "#rules/yahtzee/index.ts";
import type { Category, Dice, Move, Sheet, View } from "#rules/yahtzee/index.ts";
import { setOf } from "./dice-sets.ts";
import { entriesFor } from "./entries.ts";
import { stateOf } from "./state.ts";
import { solveTurn, worthInPoints, type PointsToCome, type Worth } from "./turn.ts";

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
  /** The final total, if the rest is played for the total. */
  readonly expected: number;
  /** Of winning, from 0 to 1. Given while there is a rival and the result is open. */
  readonly chance?: number;
}

/** Every choice of positions, the fewest first. */
const KEEPS = range(2 ** DICE)
  .map((bits) => range(DICE).filter((position) => bits & (1 << position)))
  .sort((a, b) => a.length - b.length);

export function positionIn(view: Pick<View, "sheets" | "turn" | "dice" | "rollsLeft">): Position {
  return { sheet: itemAt(view.sheets, view.turn), dice: view.dice, rollsLeft: view.rollsLeft };
}

/** The final total that a sheet expects between turns. */
export function expectedTotal(pointsToCome: PointsToCome, sheet: Sheet): number {
  return sheet.total + pointsToCome(stateOf(sheet.boxes));
}

/** Every box and every different keep, by the total to expect. */
export function rankOptions(pointsToCome: PointsToCome, position: Position): RankedOption[] {
  const { sheet } = position;
  const pointsAfter = valuerOf(position, worthInPoints(stateOf(sheet.boxes), pointsToCome));
  const options = [...boxesIn(position), ...keepsIn(position)].map((option) => ({
    ...option,
    expected: sheet.total + pointsAfter(option.act),
  }));
  return bestFirst(options, ({ expected }) => expected);
}

/** What each act is worth, if the rest of the turn is played for the most worth. */
export function valuerOf({ sheet, rollsLeft }: Position, worthOf: Worth): (act: Act) => number {
  const keeps =
    rollsLeft > 0 ? itemAt(solveTurn(stateOf(sheet.boxes), worthOf), rollsLeft - 1).slice() : [];
  return (act) =>
    "faces" in act
      ? itemAt(keeps, setOf(act.faces))
      : worthOf({ box: CATEGORIES.indexOf(act.category), points: act.points, bonus: act.bonus });
}

/** A box comes before a keep that is no better, and a keep before a larger one. */
export function bestFirst(
  options: readonly RankedOption[],
  worthOf: (option: RankedOption) => number,
): RankedOption[] {
  const diceKept = ({ act }: RankedOption): number => ("faces" in act ? act.faces.length : -1);
  return options
    .map((option) => ({ option, worth: worthOf(option) }))
    .sort((a, b) => b.worth - a.worth || diceKept(a.option) - diceKept(b.option))
    .map(({ option }) => option);
}

/** Keeping all five only puts a choice off. */
export function isRealChoice({ act }: RankedOption): boolean {
  return !("faces" in act && act.faces.length === DICE);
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

/** From the lowest. */
function facesKept(dice: Dice, keep: readonly number[]): number[] {
  return keep.map((position) => itemAt(dice, position)).sort();
}

type Option = Pick<RankedOption, "move" | "act">;

function boxesIn({ sheet, dice }: Position): Option[] {
  return entriesFor(stateOf(sheet.boxes), dice).map(({ box, points, bonus }) => {
    const category = itemAt(CATEGORIES, box);
    return { move: { type: "score", category }, act: { category, points, bonus } };
  });
}

function keepsIn({ dice, rollsLeft }: Position): Option[] {
  const options = new Map<number, Option>();
  for (const keep of rollsLeft > 0 ? KEEPS : []) {
    const faces = facesKept(dice, keep);
    const set = setOf(faces);
    if (!options.has(set)) options.set(set, { move: { type: "roll", keep }, act: { faces } });
  }
  return [...options.values()];
}

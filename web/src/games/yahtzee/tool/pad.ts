// A score pad for people with real dice. The game's own rules fill its boxes.
import { mostBonusFor, parseSheet } from "#engines/yahtzee/sheet-file.ts";
import type { Result } from "#rules";
import { itemAt, sum } from "#rules/lists.ts";
import { ok } from "#rules/result.ts";
import { CATEGORIES, ROLLS_PER_TURN, type Category, type Dice } from "#rules/yahtzee/categories.ts";
import {
  emptySheet,
  fillBox,
  makeSheet,
  openBoxes,
  type Boxes,
  type Sheet,
} from "#rules/yahtzee/sheet.ts";
import type { Turn } from "./address.ts";

export interface Pad {
  readonly names: readonly string[];
  readonly sheets: readonly Sheet[];
  /** Whose turn it is. */
  readonly turn: number;
  readonly dice: Dice;
  readonly rollsLeft: number;
  /** Rises with a new game, or when seats shift, so that no old entry is undone on another sheet. */
  readonly edition?: number | undefined;
}

export const MOST_PLAYERS = 8;

const UNTHROWN = { dice: [], rollsLeft: ROLLS_PER_TURN - 1 };

export function newPad(names: readonly string[] = [""]): Pad {
  return { names, sheets: names.map(emptySheet), turn: 0, ...UNTHROWN };
}

export function nextGame({ names, edition = 0 }: Pad): Pad {
  return { ...newPad(names), edition: edition + 1 };
}

export function padAt({ sheet, dice, rollsLeft }: Turn): Pad {
  return { names: [""], sheets: [sheet], turn: 0, dice, rollsLeft };
}

export function turnOn({ sheets, turn, dice, rollsLeft }: Pad): Turn {
  return { sheet: itemAt(sheets, turn), dice, rollsLeft };
}

export function isFull({ boxes }: Sheet): boolean {
  return openBoxes(boxes).length === 0;
}

/** Fills a box with the dice, and passes them to the next player who has a box open. */
export function scored(pad: Pad, category: Category): Result<Pad> {
  const sheet = fillBox(itemAt(pad.sheets, pad.turn), category, pad.dice);
  if (!sheet.ok) return sheet;
  const sheets = pad.sheets.with(pad.turn, sheet.value);
  return ok(passedOn({ ...pad, sheets }));
}

/** Sets some of a sheet's boxes. A bonus that the sheet could then not have earned is cut down. */
export function corrected(pad: Pad, seat: number, changed: Partial<Boxes>, bonus: number): Pad {
  const boxes = { ...itemAt(pad.sheets, seat).boxes, ...changed };
  const sheet = makeSheet(boxes, Math.max(Math.min(bonus, mostBonusFor(boxes)), 0));
  const next = { ...pad, sheets: pad.sheets.with(seat, sheet) };
  return isFull(turnOn(next).sheet) ? passedOn(next) : next;
}

function passedOn(pad: Pad): Pad {
  const waiting = pad.sheets.flatMap((sheet, seat) => (isFull(sheet) ? [] : seat));
  const turn = waiting.find((seat) => seat > pad.turn) ?? waiting[0] ?? pad.turn;
  return { ...pad, turn, ...UNTHROWN };
}

/** How many boxes are filled, on these sheets together. */
export function entriesOn(sheets: readonly Sheet[]): number {
  return sum(sheets.map(({ boxes }) => CATEGORIES.length - openBoxes(boxes).length));
}

export function withPlayer(pad: Pad): Pad {
  return { ...pad, names: [...pad.names, ""], sheets: [...pad.sheets, emptySheet()] };
}

export function withoutPlayer(pad: Pad, seat: number): Pad {
  if (pad.names.length === 1) return pad;
  const [names, sheets] = [pad.names.toSpliced(seat, 1), pad.sheets.toSpliced(seat, 1)];
  const turn = (pad.turn - Number(seat < pad.turn)) % names.length;
  const edition = (pad.edition ?? 0) + 1;
  return { ...pad, names, sheets, turn, edition, ...(seat === pad.turn && UNTHROWN) };
}

export function isPad(value: unknown): value is Pad {
  const { names, sheets, turn = -1, dice, rollsLeft = -1 } = (value ?? {}) as Partial<Pad>;
  return (
    [names, sheets, dice].every(Array.isArray) &&
    names?.length === sheets?.length &&
    sheets?.[turn] !== undefined &&
    sheets.every((sheet) => parseSheet(sheet).ok) &&
    [0, 1, 2].includes(rollsLeft)
  );
}

// A score pad for people with real dice. The game's own rules fill its boxes.
import { mostBonusFor, parseSheet } from "#engines/yahtzee/sheet-file.ts";
import type { Result } from "#rules";
import { itemAt, sum } from "#rules/lists.ts";
import { ok } from "#rules/result.ts";
import { ROLLS_PER_TURN, type Category, type Dice } from "#rules/yahtzee/categories.ts";
import {
  emptySheet,
  fillBox,
  makeSheet,
  openBoxes,
  turnsTaken,
  YAHTZEE_BONUS,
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
  /** By seat: the boxes whose last entry earned a bonus, so that emptying one takes it off. */
  readonly jokers?: readonly (readonly Category[])[];
  /** Rises with a new game, or when seats shift, so that no old entry is undone on another sheet. */
  readonly edition?: number | undefined;
  /** Only a link gives one. */
  readonly toBeat?: number | undefined;
}

const UNTHROWN = { dice: [], rollsLeft: ROLLS_PER_TURN - 1 };

export function newPad(names: readonly string[] = [""]): Pad {
  return { names, sheets: names.map(emptySheet), turn: 0, ...UNTHROWN };
}

export function nextGame(pad: Pad): Pad {
  return { ...pad, ...newPad(pad.names), edition: (pad.edition ?? 0) + 1 };
}

export function padAt({ sheet, rivals, seat, ...rest }: Turn): Pad {
  const later = rivals.length - seat;
  const sheets = [...rivals.slice(later), sheet, ...rivals.slice(0, later)];
  return { ...rest, names: sheets.map(() => ""), sheets, turn: seat };
}

export function turnOn({ sheets, turn, dice, rollsLeft, toBeat }: Omit<Pad, "names">): Turn {
  const rivals = [...sheets.slice(turn + 1), ...sheets.slice(0, turn)];
  return { sheet: itemAt(sheets, turn), rivals, seat: turn, dice, rollsLeft, toBeat };
}

export function isFull({ boxes }: Sheet): boolean {
  return openBoxes(boxes).length === 0;
}

/** Fills a box with the dice, and passes them to the next player who has a box open. */
export function scored(pad: Pad, category: Category): Result<Pad> {
  const sheet = fillBox(itemAt(pad.sheets, pad.turn), category, pad.dice);
  if (!sheet.ok) return sheet;
  const sheets = pad.sheets.with(pad.turn, sheet.value);
  const isJoker = sheet.value.yahtzeeBonus > turnOn(pad).sheet.yahtzeeBonus;
  return ok(passedOn(withJoker({ ...pad, sheets }, pad.turn, category, isJoker)));
}

/** What an entry should have been. */
export interface Mended {
  readonly box: Category;
  readonly points: number;
  /** For the whole sheet. */
  readonly bonus: number;
}

/** Mends the entry in a box, or with `null` empties it. */
export function withEntry(pad: Pad, seat: number, category: Category, entry: Mended | null): Pad {
  const wasJoker = pad.jokers?.[seat]?.includes(category) === true;
  const { yahtzeeBonus } = itemAt(pad.sheets, seat);
  if (!entry)
    return corrected(
      pad,
      seat,
      { [category]: null },
      yahtzeeBonus - (wasJoker ? YAHTZEE_BONUS : 0),
    );
  const isJoker = entry.bonus === yahtzeeBonus ? wasJoker : entry.bonus > yahtzeeBonus;
  const boxes = { [category]: null, [entry.box]: entry.points };
  return corrected(withJoker(pad, seat, entry.box, isJoker), seat, boxes, entry.bonus);
}

function withJoker(pad: Pad, seat: number, category: Category, isJoker: boolean): Pad {
  const others = pad.jokers?.[seat]?.filter((box) => box !== category) ?? [];
  if (!isJoker && !pad.jokers) return pad;
  const bySeat = pad.sheets.map((_, at) => pad.jokers?.[at] ?? []);
  return { ...pad, jokers: bySeat.with(seat, isJoker ? [...others, category] : others) };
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
  return sum(sheets.map((_, seat) => turnsTaken({ sheets }, seat)));
}

export function withPlayer(pad: Pad): Pad {
  return { ...pad, names: [...pad.names, ""], sheets: [...pad.sheets, emptySheet()] };
}

export function withoutPlayer(pad: Pad, seat: number): Pad {
  if (pad.names.length === 1) return pad;
  const [names, sheets] = [pad.names.toSpliced(seat, 1), pad.sheets.toSpliced(seat, 1)];
  const turn = (pad.turn - Number(seat < pad.turn)) % names.length;
  const edition = (pad.edition ?? 0) + 1;
  const jokers = pad.jokers?.toSpliced(seat, 1) ?? [];
  return { ...pad, names, sheets, turn, edition, jokers, ...(seat === pad.turn && UNTHROWN) };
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

import { parseScoreToBeat, parseSheet } from "#engines/yahtzee/sheet-file.ts";
import type { Result } from "#rules";
import { ok, refuse } from "#rules/result.ts";
import { quote } from "#rules/text.ts";
import { CATEGORIES, DICE, type Dice } from "#rules/yahtzee/categories.ts";
import type { Sheet } from "#rules/yahtzee/sheet.ts";
import * as t from "#text/yahtzee-positions";

/** The sheet of the player to move, and as much of a throw as has been tapped in. */
export interface Turn {
  readonly sheet: Sheet;
  /** In the order in which they play next. */
  readonly rivals: readonly Sheet[];
  /** Where the player to move sits among them, from 0. */
  readonly seat: number;
  readonly dice: Dice;
  readonly rollsLeft: number;
  readonly toBeat?: number | undefined;
}

export const MOST_PLAYERS = 8;

const OPEN = "x";

const cellsOf = ({ boxes }: Sheet): (number | string)[] =>
  CATEGORIES.map((category) => boxes[category] ?? OPEN);

/**
 * `?sheet=3-x-9-…&dice=11346&left=2`: the boxes in the sheet's order, with `x` for an open one. Each
 * `rival` is a sheet too, with any joker bonus as a last cell.
 */
export function makeQuery({ sheet, rivals, seat, dice, rollsLeft, toBeat }: Turn): string {
  const parts = [
    cellsOf(sheet).some((cell) => cell !== OPEN) && `sheet=${cellsOf(sheet).join("-")}`,
    sheet.yahtzeeBonus > 0 && `bonus=${sheet.yahtzeeBonus}`,
    ...rivals.map(
      (it) =>
        `rival=${cellsOf(it)
          .concat(it.yahtzeeBonus || [])
          .join("-")}`,
    ),
    seat > 0 && `player=${seat + 1}`,
    toBeat !== undefined && `beat=${toBeat}`,
    dice.length === DICE && `dice=${dice.join("")}&left=${rollsLeft}`,
  ].filter(Boolean);
  return parts.length > 0 ? `?${parts.join("&")}` : "";
}

export function parseQuery(query: URLSearchParams): Result<Turn> {
  const faces = (query.get("dice") ?? "").replace(/[\s,-]/g, "");
  if (!/^([1-6]{5})?$/.test(faces)) {
    return refuse("bad-dice", t.badDice({ given: quote(faces) }));
  }
  const left = query.get("left") ?? "2";
  if (!/^[012]$/.test(left)) {
    return refuse("bad-rolls-left", t.badThrowsLeft({ given: quote(left) }));
  }
  const beat = query.get("beat");
  const toBeat = parseScoreToBeat(beat ? Number(beat) : undefined);
  if (!toBeat.ok) return toBeat;
  const own = query.get("sheet");
  const sheet = sheetIn(own === null ? CATEGORIES.map(() => OPEN) : split(own), query.get("bonus"));
  if (!sheet.ok) return sheet;

  const rivals: Sheet[] = [];
  for (const cells of query.getAll("rival").map(split)) {
    const bonus = cells.length === CATEGORIES.length + 1 ? cells.pop() : null;
    const rival = sheetIn(cells, bonus);
    if (!rival.ok) return rival;
    if (rivals.push(rival.value) === MOST_PLAYERS) {
      return refuse("bad-sheet", t.tooManySheets({ most: MOST_PLAYERS }));
    }
  }
  const seat = Number(query.get("player") ?? 1) - 1;
  if (seat !== 0 && !rivals[seat - 1]) {
    return refuse("no-such-seat", t.badSeat({ last: rivals.length + 1 }));
  }
  const dice = Array.from(faces, Number);
  return ok({
    sheet: sheet.value,
    rivals,
    seat,
    dice,
    rollsLeft: Number(left),
    toBeat: toBeat.value,
  });
}

function split(text: string): string[] {
  return text.toLowerCase().split(/[-,]/);
}

function sheetIn(cells: readonly string[], bonus: string | null | undefined): Result<Sheet> {
  if (cells.length !== CATEGORIES.length || !cells.every((cell) => /^(x|\d{0,2})$/.test(cell))) {
    return refuse("bad-sheet", t.badSheet());
  }
  const boxes = CATEGORIES.map((category, at) => [
    category,
    /\d/.test(cells[at] ?? "") ? Number(cells[at]) : null,
  ]);
  return parseSheet({
    boxes: Object.fromEntries(boxes) as unknown,
    yahtzeeBonus: Number(bonus ?? 0),
  });
}

import { range } from "../lists.ts";
import { ok, type Result } from "../result.ts";
import { excerpt } from "../text.ts";
import type { Signs } from "./board-signs.ts";
import { COLUMNS, ROWS } from "./board.ts";
import { refuseFile } from "./file-refusals.ts";

/** Spaces, a spreadsheet's separators and quotes, and the bars and brackets of a drawn board. */
const BETWEEN_CELLS = /[\s,;"|│()[\]]+/;
const SPREADSHEET_SEPARATOR = /[\t,;]/;
const BETWEEN_COLUMNS = /[\s,;"–-]+/;
const FRAME = /^[\s+=|\u2500-\u257f-]*$/;
const COLUMN_NUMBERS = "1234567";

/** Gives a grid's rows, or the columns played as one string. */
export function readPlainText(text: string): Result<Signs | string> {
  // NFKC undoes the "…" that a phone makes of three dots.
  const all = text.normalize("NFKC").split(/\r\n?|\n/);
  const isContent = (line: string): boolean => !isCaption(line) && cellsIn(line).length > 0;
  const first = all.findIndex(isContent);
  if (first === -1) {
    const [opening = ""] = text.trim().split(/[\r\n]/, 1);
    return refuseFile("bad-board-file/no-board", { found: excerpt(opening) });
  }
  const lines = all.slice(first, all.findLastIndex(isContent) + 1).filter((it) => !FRAME.test(it));

  const sheet = spreadsheetRows(all);
  if (sheet) return ok(withoutColumnNumbers(sheet));
  if (isColumnsPlayed(lines)) return columnsIn(lines.join(" "));
  const rows = withoutColumnNumbers(lines.map(cellsIn).filter((cells) => cells.length > 0));
  const [only = []] = rows;
  // All the cells on one line, as the solver's address has them.
  return rows.length === 1 && only.length === ROWS * COLUMNS
    ? ok(range(ROWS).map((row) => only.slice(row * COLUMNS, (row + 1) * COLUMNS)))
    : ok(rows);
}

/** A title, a heading or a frame: whatever may stand above or below a board. */
function isCaption(line: string): boolean {
  const hasWords = line.replace(/[\P{L}ox]/giu, "").length > 2;
  // A row with a word in one cell is still a row, so that the cell can be named.
  const cells = line.split(BETWEEN_CELLS).filter((field) => /^(?:\d|[.ox]$)/i.test(field));
  return FRAME.test(line) || (hasWords && cells.length < COLUMNS - 2);
}

function cellsIn(line: string): string[] {
  const fields = line.split(BETWEEN_CELLS).filter(Boolean);
  return fields.length === 1 ? Array.from(fields.join("")) : fields;
}

function withoutColumnNumbers(rows: Signs): Signs {
  return rows.filter((cells) => cells.join("") !== COLUMN_NUMBERS);
}

/**
 * The rows of a sheet whose empty cells are left blank. Where any is a 0 or a dot, a blank is more
 * likely a cell that was forgotten.
 */
function spreadsheetRows(lines: readonly string[]): Signs | undefined {
  const rows = lines
    .filter((line) => SPREADSHEET_SEPARATOR.test(line) && !/[^\P{L}ox]/iu.test(line))
    .map((line) => line.split(SPREADSHEET_SEPARATOR).map((cell) => cell.replace(/[\s"]/g, "")));
  const cells = rows.flatMap((row) => row.slice(0, COLUMNS));
  const isSheet =
    rows.length > 1 &&
    rows.every((row) => row.length >= COLUMNS) &&
    cells.includes("") &&
    !cells.some((cell) => /^[0.]/.test(cell));
  if (!isSheet) return undefined;
  return rows.map((row) =>
    row.filter((cell, index) => index < COLUMNS || cell !== "").map((cell) => cell || "."),
  );
}

/** No grid has a digit above 2, and no game has over twelve moves in the first two columns. */
function isColumnsPlayed(lines: readonly string[]): boolean {
  const signs = lines.join("").split(BETWEEN_COLUMNS).join("");
  if (/^[12]+$/.test(signs)) return signs.length <= 2 * ROWS;
  if (lines.length === 1) return /[3-9]/.test(signs);
  return /^[1-9]+$/.test(signs) && signs.length <= ROWS * COLUMNS;
}

/** `4455 18` may be a position and its score, and two lines may be two positions. */
function columnsIn(text: string): Result<string> {
  const fields = text.split(BETWEEN_COLUMNS).filter(Boolean);
  return fields.length === 1 || fields.every((field) => field.length === 1)
    ? ok(fields.join(""))
    : refuseFile("bad-position/several", { found: excerpt(fields.join(" ")) });
}

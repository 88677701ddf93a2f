import { refuse, type Result } from "../result.ts";
import { quote } from "../text.ts";
import { checkBoard, describeBadCell, type Board } from "./board.ts";

/** Rows of cells as they were written, the top row first. */
export type Signs = readonly (readonly string[])[];

/** In the order empty, player 1, player 2. The letters are those that the terminal draws. */
const DIGITS = { signs: [/^[0.]$/, /^1$/, /^2$/], names: "0, 1 or 2" };
const LETTERS = { signs: [/^\.$/, /^o$/i, /^x$/i], names: "a dot, O or X" };
/** As in `1.0` and `1E+00`, which spreadsheets and other programs write. */
const AFTER_A_DIGIT = /(?<=^\d)(?:\.0+)?(?:e[+-]?0+)?$/i;

/** One board is all digits or all letters, so that a 0 is never taken for an O. */
export function boardOfSigns(rows: Signs): Result<Board> {
  const count = (sign: RegExp): number => rows.flat().filter((cell) => sign.test(cell)).length;
  const { signs, names } =
    count(/^[.ox]$/i) > count(/^\d/) && count(/^[ox]$/i) > 0 ? LETTERS : DIGITS;

  const numbers = rows.map((cells) =>
    cells.map((cell) => signs.findIndex((it) => it.test(cell.replace(AFTER_A_DIGIT, "")))),
  );
  const row = numbers.findIndex((cells) => cells.includes(-1));
  if (row === -1) return checkBoard(numbers);
  const column = numbers[row]?.indexOf(-1) ?? 0;
  const found = quote(rows[row]?.[column] ?? "");
  return refuse("bad-board", describeBadCell({ row: row + 1, column: column + 1 }, found, names));
}

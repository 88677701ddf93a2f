import type { Result } from "../result.ts";
import { excerpt } from "../text.ts";
import { checkBoard, type Board } from "./board.ts";
import { refuseFile } from "./file-refusals.ts";

/** Rows of cells as they were written, the top row first. */
export type Signs = readonly (readonly string[])[];

/** In the order empty, player 1, player 2. The letters are those that the terminal draws. */
const DIGITS = { signs: [/^[0.]$/, /^1$/, /^2$/], kind: "digits" };
const LETTERS = { signs: [/^\.$/, /^o$/i, /^x$/i], kind: "letters" };
/** As in `1.0` and `1E+00`, which spreadsheets and other programs write. */
const AFTER_A_DIGIT = /(?<=^\d)(?:\.0+)?(?:e[+-]?0+)?$/i;

/** One board is all digits or all letters, so that a 0 is never taken for an O. */
export function boardOfSigns(rows: Signs): Result<Board> {
  const count = (sign: RegExp): number => rows.flat().filter((cell) => sign.test(cell)).length;
  const { signs, kind } =
    count(/^[.ox]$/i) > count(/^\d/) && count(/^[ox]$/i) > 0 ? LETTERS : DIGITS;

  const numbers = rows.map((cells) =>
    cells.map((cell) => signs.findIndex((it) => it.test(cell.replace(AFTER_A_DIGIT, "")))),
  );
  const row = numbers.findIndex((cells) => cells.includes(-1));
  if (row === -1) return checkBoard(numbers);
  const column = numbers[row]?.indexOf(-1) ?? 0;
  const found = excerpt(rows[row]?.[column] ?? "");
  return refuseFile("bad-board/sign", { row: row + 1, column: column + 1, found, signs: kind });
}

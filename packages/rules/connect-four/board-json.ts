import { parseJson, type JsonFault } from "../json.ts";
import { ok, refuse, type Refused, type Result } from "../result.ts";
import { quote } from "../text.ts";
import type { Signs } from "./board-signs.ts";
import { describeBadCell } from "./board.ts";

/** Reads a JSON list of rows. A mistake is placed by its row and column on the board. */
export function rowsInJson(text: string): Result<Signs> {
  const json = parseJson(text);
  if (!json.ok) return refusalFor(json);
  if (!Array.isArray(json.value)) return notAList("The board", signOf(json.value).charAt(0));
  const rows: readonly unknown[] = json.value;
  const stray = rows.findIndex((row) => !Array.isArray(row));
  if (stray !== -1) return notAList(`Row ${stray + 1}`, signOf(rows[stray]));
  return ok((rows as unknown[][]).map((cells) => cells.map(signOf)));
}

function signOf(value: unknown): string {
  if (Object.is(value, -0)) return "-0";
  return typeof value === "string" ? value : JSON.stringify(value);
}

function refusalFor({ kind, found, path }: JsonFault): Refused {
  const [row, column] = path.map((step) => Number(step) + 1);
  if (kind === "goes-on") return badFile(`The file goes on after the board, with ${quote(found)}.`);
  if (row === undefined) return notAList("The board", found);
  if (typeof path[0] === "string") return notAList("The board", "{");
  if (typeof path[1] === "string") return notAList(`Row ${row}`, "{");

  const name = column === undefined ? "The board" : `Row ${row}`;
  if (kind === "cut-short") return badFile(`The file is cut short. ${name} has no closing "]".`);
  if (kind === "needs-comma") {
    const last = column === undefined ? `row ${row}` : `column ${column}`;
    return badFile(`${name} needs "," or "]" after ${last}, not ${quote(found)}.`);
  }
  if (column === undefined) return notAList(`Row ${row}`, found);
  const held = found === "," ? "nothing" : quote(found);
  return refuse("bad-board", describeBadCell({ row, column }, held));
}

function notAList(name: string, found: string): Refused {
  return badFile(`${name} must start with "[", not ${quote(found)}.`);
}

function badFile(detail: string): Refused {
  return refuse("bad-board-file", detail);
}

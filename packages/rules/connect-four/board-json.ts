import { parseJson, type JsonFault } from "../json.ts";
import { ok, type Refused, type Result } from "../result.ts";
import { excerpt } from "../text.ts";
import type { Signs } from "./board-signs.ts";
import { refuseFile } from "./file-refusals.ts";

/** Reads a JSON list of rows. A mistake is placed by its row and column on the board. */
export function rowsInJson(text: string): Result<Signs> {
  const json = parseJson(text);
  if (!json.ok) return refusalFor(json);
  if (!Array.isArray(json.value)) return notAList(signOf(json.value).charAt(0));
  const rows: readonly unknown[] = json.value;
  const stray = rows.findIndex((row) => !Array.isArray(row));
  if (stray !== -1) return notAList(signOf(rows[stray]), stray + 1);
  return ok((rows as unknown[][]).map((cells) => cells.map(signOf)));
}

function signOf(value: unknown): string {
  if (Object.is(value, -0)) return "-0";
  return typeof value === "string" ? value : JSON.stringify(value);
}

function refusalFor({ kind, found: text, path }: JsonFault): Refused {
  const [row, column] = path.map((step) => Number(step) + 1);
  const found = excerpt(text);
  if (kind === "goes-on") return refuseFile("bad-board-file/goes-on", { found });
  if (row === undefined) return notAList(text);
  if (typeof path[0] === "string") return notAList("{");
  if (typeof path[1] === "string") return notAList("{", row);

  if (column === undefined) {
    if (kind === "cut-short") return refuseFile("bad-board-file/board-end");
    if (kind === "needs-comma") return refuseFile("bad-board-file/after-row", { row, found });
    return notAList(text, row);
  }
  if (kind === "cut-short") return refuseFile("bad-board-file/row-end", { row });
  if (kind === "needs-comma")
    return refuseFile("bad-board-file/after-cell", { row, column, found });
  return found === ","
    ? refuseFile("bad-board/blank", { row, column })
    : refuseFile("bad-board/sign", { row, column, found, signs: "digits" });
}

/** The board is none, or else this row is none. */
function notAList(text: string, row?: number): Refused {
  const found = excerpt(text);
  return row === undefined
    ? refuseFile("bad-board-file/board-start", { found })
    : refuseFile("bad-board-file/row-start", { row, found });
}

import { decodeText, encodingFault } from "../encoding.ts";
import { ok, refuse, type Refused, type Result } from "../result.ts";
import { quote } from "../text.ts";
import { checkBoard, describeBadCell, type Board } from "./board.ts";

/** Callers compare a file's size with this before they read it. */
export const MAX_BOARD_FILE_BYTES = 64 * 1024;

export const BOARD_FILE_TOO_LARGE: Refused = {
  ok: false,
  refusal: {
    kind: "illegal",
    code: "board-file-too-large",
    detail: "The file is over 64 KiB, which is too large to be a board.",
  },
};

// A JSON5 parser would read these files, but could place a mistake only by its line in the file.
// Reading the tokens here names the row and column of the board.
const TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|[[\],]|"[^"[\],\n]*"|(?:[^\s[\],/]|\/(?![/*]))+/g;
const COMMENT = /^\/\/|^\/\*[^]*\*\/$/;
const CELL = /^(?:([012])(?:\.0+)?|["“”„]([012])["“”]|['‘’]([012])['‘’])$/;
const INVISIBLE_SPACES = /[\u180e\u200b\u2060]/g;
const NEXT_LINE = /\u0085/g;

/** Reads a hand-written board: six rows, the top one first, of seven cells. */
export function readBoardFile(file: Uint8Array | string): Result<Board> {
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  if (bytes.length > MAX_BOARD_FILE_BYTES) return BOARD_FILE_TOO_LARGE;

  const text = decodeText(bytes).replace(INVISIBLE_SPACES, " ").replace(NEXT_LINE, "\n");
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !COMMENT.test(token));
  // A comment may be garbled, so that an ANSI file with accents in one still loads.
  const fault = encodingFault(tokens.join(""));
  if (fault) return badFile(`The file is ${fault}`);
  if (tokens.length === 0) return badFile("The file is empty.");
  if (tokens.at(-1)?.startsWith("/*")) return badFile("The file ends inside a comment.");

  const rest = tokens.reverse();
  const rows = readList(rest, "The board", "row", (row) => readRow(rest, row));
  if (!rows.ok) return rows;
  const extra = rest.findLast((token, index) => token !== "," || index < rest.length - 1);
  if (extra !== undefined)
    return badFile(`The file goes on after the board, with ${quote(extra)}.`);
  return checkBoard(rows.value);
}

function readRow(rest: string[], row: number): Result<number[]> {
  return readList(rest, `Row ${row}`, "column", (column) => {
    const token = rest.pop() ?? "";
    const digit = CELL.exec(token)?.slice(1).join("");
    if (digit !== undefined) return ok(Number(digit));
    const found = token === "," ? "nothing" : quote(token.replace(/^"(.*)"$/, "$1"));
    return refuse("bad-board", describeBadCell({ row, column }, found));
  });
}

/** Reads `[item, item]`, with or without a last comma. `rest` has the next token at its end. */
function readList<T>(
  rest: string[],
  name: string,
  itemName: string,
  readItem: (position: number) => Result<T>,
): Result<T[]> {
  const opening = rest.pop() ?? "";
  if (opening !== "[") return badFile(`${name} must start with "[", not ${quote(opening)}.`);

  const items: T[] = [];
  while (rest.at(-1) !== "]") {
    if (rest.length === 0) return badFile(`The file is cut short. ${name} has no closing "]".`);
    const item = readItem(items.length + 1);
    if (!item.ok) return item;
    items.push(item.value);

    const next = rest.at(-1);
    if (next === ",") rest.pop();
    else if (next !== undefined && next !== "]") {
      return badFile(
        `${name} needs "," or "]" after ${itemName} ${items.length}, not ${quote(next)}.`,
      );
    }
  }
  rest.pop();
  return ok(items);
}

function badFile(detail: string): Refused {
  return refuse("bad-board-file", detail);
}

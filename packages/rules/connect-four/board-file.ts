import { decodeText, encodingFault } from "../encoding.ts";
import { endsInComment, straightened, withoutComments } from "../json.ts";
import { ok, type Refused, type Result } from "../result.ts";
import { boardOfSigns } from "./board-signs.ts";
import { rowsInJson } from "./board-json.ts";
import { readPlainText } from "./board-text.ts";
import { emptyBoard, type Board } from "./board.ts";
import { playColumns } from "./columns.ts";
import { refuseFile } from "./file-refusals.ts";

/** Callers compare a file's size with this before they read it. */
export const MAX_BOARD_FILE_BYTES = 64 * 1024;

export const BOARD_FILE_TOO_LARGE: Refused = {
  ok: false,
  // Worded when it is read, and so in its reader's language.
  get refusal() {
    return refuseFile("board-file-too-large").refusal;
  },
};

/** From a `#` to the end of its line, unless that is a spreadsheet's error, such as `#N/A`. */
const NOTE = /#(?!N\/A|[A-Z/0]+[!?]).*/g;
const LOOKS_LIKE_JSON = /^\s*[[{]|],\s*\[/;

export interface LoadedPosition {
  readonly board: Board;
  /** The moves that led to it, player 1's first, if it was written as those. */
  readonly columns?: readonly number[];
}

/** Reads six rows of seven cells, as JSON or as plain lines, or else the columns played. */
export function readPositionFile(file: Uint8Array | string): Result<LoadedPosition> {
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  if (bytes.length > MAX_BOARD_FILE_BYTES) return BOARD_FILE_TOO_LARGE;

  const text = straightened(decodeText(bytes));
  // A comment may be garbled, so that an ANSI file with accents in one still loads.
  const content = withoutComments(text).replace(NOTE, "");
  const fault = encodingFault(content);
  if (fault) return refuseFile(`bad-board-file/${fault}`);
  if (content.trim() === "") return refuseFile("bad-board-file/empty");
  if (endsInComment(text)) return refuseFile("bad-board-file/open-comment");

  const written = LOOKS_LIKE_JSON.test(content) ? rowsInJson(content) : readPlainText(content);
  if (!written.ok) return written;
  if (typeof written.value === "string") return playColumns(emptyBoard(), 1, written.value);
  const board = boardOfSigns(written.value);
  return board.ok ? ok({ board: board.value }) : board;
}

/** The board alone, whichever way it was written. */
export function readBoardFile(file: Uint8Array | string): Result<Board> {
  const position = readPositionFile(file);
  return position.ok ? ok(position.value.board) : position;
}

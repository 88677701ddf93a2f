// One board as people and their editors write it, and the ways in which they get it wrong.

export const BOARD = [
  [0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0],
  [0, 1, 0, 2, 0, 0, 0],
  [0, 2, 1, 1, 0, 0, 2],
];

const written = (rows: unknown[][]) =>
  `[\n${rows.map((cells) => `  [${cells.join(", ")}]`).join(",\n")}\n]\n`;
const withCell = (row: number, column: number, cell: unknown) =>
  written(
    (BOARD as unknown[][]).with(row - 1, (BOARD[row - 1] as unknown[]).with(column - 1, cell)),
  );
const utf8 = (text: string) => Buffer.from(text);
const utf16 = (text: string) => Buffer.from(text, "utf16le");
const ansi = (text: string) => Buffer.from(text, "latin1");

const PLAIN = written(BOARD);
const WINDOWS = PLAIN.replaceAll("\n", "\r\n");
const COMMENTED = `// my game\n${PLAIN.replace("],", "], /* top, [1] */").replace(/\n]/, " // end\n]")}`;

export const GOOD_BOARD_FILES: Record<string, Buffer> = {
  plain: utf8(PLAIN),
  "one line": utf8(JSON.stringify(BOARD)),
  "a trailing comma": utf8(PLAIN.replace(/\n]/, ",\n]")),
  "a comma after everything": utf8(PLAIN.replace(/(\d)]/g, "$1,]").replace(/\n]/, ",\n],")),
  comments: utf8(COMMENTED),
  "comments and old Mac line ends": utf8(COMMENTED.replaceAll("\n", "\r")),
  "comments and Unicode line ends": utf8(
    COMMENTED.replace("\n", "\u0085").replaceAll("\n", "\u2028"),
  ),
  "a byte-order mark and CRLF": utf8(`\ufeff${WINDOWS}`),
  "UTF-16": utf16(`\ufeff${WINDOWS}`),
  "UTF-16, big-endian": utf16(`\ufeff${WINDOWS}`).swap16(),
  "ANSI accents in comments": ansi(`// Zoë, café\r\n/* ñ*/${WINDOWS}`),
  "Unicode spaces": utf8(PLAIN.replaceAll(" ", "\t\u00a0\u2003\u200b\u202f\u3000")),
  "quoted digits": utf8(PLAIN.replace(/\d/g, '"$&"')),
  "single quotes": utf8(PLAIN.replace(/\d/g, "'$&'")),
  "curled quotes": utf8(PLAIN.replace(/[01]/g, "“$&”").replaceAll("2", "‘2’")),
  "exactly 64 KiB": utf8(PLAIN.padEnd(64 * 1024)),
};

const TOWER = [1, 0, 0, 0, 0, 0, 2];

/** Each with a part of the reason that it must be given. */
export const BAD_BOARD_FILES: Record<string, [Buffer, string]> = {
  nothing: [utf8(""), "The file is empty."],
  "only a comment": [utf8("// later\n"), "The file is empty."],
  "an open comment": [utf8(`${PLAIN}/* and`), "ends inside a comment"],
  "cut short in a row": [utf8(PLAIN.slice(0, 64)), 'cut short. Row 3 has no closing "]"'],
  "cut short at the end": [utf8(PLAIN.slice(0, -2)), 'cut short. The board has no closing "]"'],
  "five rows": [utf8(written(BOARD.slice(1))), "has 5 rows, and needs 6"],
  "seven rows": [utf8(written([BOARD[0]!, ...BOARD])), "has 7 rows, and needs 6"],
  "a short row": [utf8(written(BOARD.with(2, [0, 0, 0]))), "Row 3 has 3 cells, and needs 7"],
  "a long row": [utf8(withCell(1, 1, "0, 0")), "Row 1 has 8 cells"],
  "a 3": [utf8(withCell(6, 5, 3)), 'Row 6, column 5 holds "3"'],
  "a letter": [utf8(withCell(5, 2, '"o"')), 'Row 5, column 2 holds "o"'],
  null: [utf8(withCell(2, 7, "null")), 'Row 2, column 7 holds "null"'],
  "a phrase": [utf8(withCell(1, 4, '"n/a yet"')), 'Row 1, column 4 holds "n/a yet",'],
  "a fraction": [utf8(withCell(1, 4, "1/2")), 'Row 1, column 4 holds "1/2",'],
  "a gap": [utf8(withCell(4, 2, "")), "Row 4, column 2 holds nothing"],
  "a missing comma": [utf8(withCell(3, 2, "0 0")), 'Row 3 needs "," or "]" after column 2'],
  "a flying token": [utf8(withCell(3, 6, 1)), "row 3, column 6 hangs over an empty cell"],
  "too many of player 1": [utf8(withCell(6, 7, 1)), "Player 1 has 4 tokens and player 2 has 2"],
  "too many of player 2": [utf8(withCell(5, 2, 2)), "Player 1 has 2 tokens and player 2 has 4"],
  "two winners": [
    utf8(written([...BOARD.slice(0, 2), TOWER, TOWER, TOWER, TOWER])),
    "Both players have four in a row.",
  ],
  "an object": [utf8(`{ "board": ${PLAIN} }`), 'The board must start with "[", not "{"'],
  "no rows": [utf8(JSON.stringify(BOARD.flat())), 'Row 1 must start with "[", not "0"'],
  "two boards": [utf8(PLAIN + PLAIN), 'goes on after the board, with "["'],
  "UTF-16 without a mark": [utf16(PLAIN), "UTF-16 without a byte-order mark. Save it as UTF-8."],
  "big-endian UTF-16 without a mark": [utf16(COMMENTED).swap16(), "UTF-16 without a byte-order"],
  "ANSI no-break spaces": [ansi(PLAIN.replaceAll(" ", "\u00a0")), "ANSI. Save it as UTF-8."],
  "a picture": [Buffer.from("89504e470d0a1a0a0000000d", "hex"), "not plain text"],
  "one byte over 64 KiB": [utf8(PLAIN.padEnd(64 * 1024 + 1)), "over 64 KiB"],
};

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
const grid = (between: string, signs: readonly string[] = ["0", "1", "2"]) =>
  BOARD.map((cells) => `${cells.map((cell) => signs[cell]).join(between)}\n`).join("");
const LETTERS = [".", "O", "X"];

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
  "mixed quotes, and decimals": utf8(PLAIN.replaceAll("1", '"1”').replaceAll("2", "2.0")),
  "letters in JSON": utf8(written(BOARD.map((cells) => cells.map((cell) => `"${LETTERS[cell]}"`)))),
  "a Markdown fence": utf8(`\`\`\`json\n${PLAIN}\`\`\`\n`),
  exponents: utf8(grid(" ", ["0.00e+00", "1.00e+00", "2E+00"])),
  "plain lines of digits": utf8(grid("")),
  "digits and spaces": utf8(`\n${grid("  ").replaceAll("\n", " \r\n")}\n`),
  "digits and tabs, in UTF-16": utf16(`\ufeff${grid("\t")}`),
  "digits and commas": utf8(grid(", ").replaceAll("\n", ",\n")),
  "all 42 digits on a line": utf8(BOARD.flat().join("")),
  "dots, X and O": utf8(grid("", LETTERS)),
  "small letters, and a phone's three dots": utf8(grid("", [".", "o", "x"]).replaceAll("...", "…")),
  "a title, notes and column numbers": ansi(
    `Tuesday's game\n1 2 3 4 5 6 7\n${grid(" ", LETTERS).replace("\n", " # Zoë\n")}// the end`,
  ),
  "a spreadsheet's blank cells": utf8(grid("\t", ["", "1", "2"])),
  "a spreadsheet's quotes and empty rows": utf8(`${grid(";", ['"0"', '"1"', '"2"'])};;;;;;\n`),
  "the terminal's drawing": utf8(
    `${grid("", [" . ", " o ", "(x)"]).replace(/.+/g, "  │$&│")}  └─────┘\n    1  2  3  4  5  6  7`,
  ),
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
  "five plain lines": [utf8(grid("").slice(8)), "has 5 rows, and needs 6"],
  "a plain line that lacks a cell": [utf8(grid(",").replace("0\n", "\n")), "Row 1 has 6 cells"],
  "a 3 in a plain line": [utf8(grid("").replace("1", "3")), 'Row 5, column 2 holds "3"'],
  "a word in the top line": [utf8(grid(",").replace("0", "NaN")), 'Row 1, column 1 holds "NaN"'],
  "a spreadsheet's error": [utf8(grid(",").replace("0", "#REF!")), 'column 1 holds "#REF!"'],
  "a zero among letters": [
    utf8(grid("", [".", "0", "X"])),
    'Row 5, column 2 holds "0", but a cell is a dot, O or X.',
  ],
  "a sheet's last two rows": [utf8(",,,1,,,\n,,2,1,,,"), "has 2 rows, and needs 6"],
  "a column 8": [utf8("4483"), 'Move 3 is "8", but a column is 1 to 7.'],
  "a move in a full column": [utf8("1111111"), "Move 7 is in column 1, which is full."],
  "a move after the win": [utf8("12121213"), "Move 8 comes after four in a row"],
  "a position and its score": [utf8("4455 18"), "is not one list of columns"],
  "two positions": [utf8("4455\n4453\n"), "is not one list of columns"],
  prose: [utf8("Dear Ada,\nyour move"), '"Dear Ada," is neither a row of cells nor'],
  "UTF-16 without a mark": [utf16(PLAIN), "UTF-16 without a byte-order mark. Save it as UTF-8."],
  "big-endian UTF-16 without a mark": [utf16(COMMENTED).swap16(), "UTF-16 without a byte-order"],
  "ANSI no-break spaces": [ansi(PLAIN.replaceAll(" ", "\u00a0")), "ANSI. Save it as UTF-8."],
  "a picture": [Buffer.from("89504e470d0a1a0a0000000d", "hex"), "not plain text"],
  "one byte over 64 KiB": [utf8(PLAIN.padEnd(64 * 1024 + 1)), "over 64 KiB"],
};

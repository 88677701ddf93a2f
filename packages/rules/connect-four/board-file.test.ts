import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BAD_BOARD_FILES, BOARD, GOOD_BOARD_FILES } from "#test/support/board-files.ts";
import { refusalOf } from "#test/support/matches.ts";
import { readBoardFile, readPositionFile } from "./board-file.ts";
import { checkBoard } from "./board.ts";

test.each(Object.entries(GOOD_BOARD_FILES))("reads a file with %s", (_, bytes) => {
  expect(readBoardFile(bytes)).toEqual({ ok: true, value: BOARD });
});

test.each(Object.entries(BAD_BOARD_FILES))("refuses %s, and says why", (_, [bytes, reason]) => {
  expect(refusalOf(readBoardFile(bytes)).detail).toContain(reason);
});

test.each(["4453", " 4 4 5 3\n", "4,4,5,3,", "4\t4\t5\t3", "4-4-5-3", "4\n4\n5\n3", "4453 # mine"])(
  "reads %j as the columns played, player 1's first",
  (text) => {
    const board = [...BOARD.slice(0, 4), [0, 0, 0, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]];
    expect(readPositionFile(text)).toEqual({ ok: true, value: { board, columns: [4, 4, 5, 3] } });
  },
);

test("seven 1s and 2s are moves, and 42 of them are a board", () => {
  expect(readPositionFile("1212121")).toMatchObject({ value: { columns: [1, 2, 1, 2, 1, 2, 1] } });
  const lines = ["1122112", "2211221", "1122112", "2211221", "1122112", "2211221"];
  const board = lines.map((line) => Array.from(line, Number));
  for (const text of [lines.join(""), ["1234567", ...lines].join("\n"), board.join(",\n")]) {
    expect(readPositionFile(text)).toEqual({ ok: true, value: { board } });
  }
});

test("reads pasted text, and measures it in bytes", () => {
  const text = JSON.stringify(BOARD);
  expect(readBoardFile(`\ufeff${text}`)).toEqual({ ok: true, value: BOARD });
  expect(refusalOf(readBoardFile(text + "\u3000".repeat(30_000))).code).toBe(
    "board-file-too-large",
  );
});

test.each(["[", "[[", "/*", "/* */", '"', ",", "/", " ", "a/", '"a', "0", "4 ", "\n,", "'"])(
  "survives 64 KiB of %j",
  (piece) => {
    expect(readBoardFile("".padEnd(64 * 1024, piece)).ok).toBe(false);
  },
);

describe("fuzzing", () => {
  const settings = { seed: 20261225, numRuns: 1500 };

  function expectSoundAnswer(file: Uint8Array | string) {
    const read = readBoardFile(file);
    if (read.ok) expect(checkBoard(read.value).ok).toBe(true);
    else expect(read.refusal.detail).toMatch(/^[A-Z]\P{C}{10,150}\.$/u);
  }

  test("any bytes give a legal board or one short, printable sentence", () => {
    fc.assert(fc.property(fc.uint8Array({ maxLength: 200 }), expectSoundAnswer), settings);
  });

  test("so does a good file with some bytes changed", () => {
    const files = Object.values(GOOD_BOARD_FILES).filter(({ length }) => length < 2000);
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 3 })));
    const damaged = fc.tuple(fc.constantFrom(...files), edits).map(([file, changes]) => {
      const bytes = [...file];
      for (const [at, removed, added] of changes) bytes.splice(at % file.length, removed, ...added);
      return Uint8Array.from(bytes);
    });
    fc.assert(fc.property(damaged, expectSoundAnswer), settings);
  });

  test("what JSON can read is never read as another board", () => {
    const pieces = fc.constantFrom(...Array.from('012[],". -e'), "");
    const text = JSON.stringify(BOARD);
    const property = fc.property(fc.nat(text.length), fc.nat(2), pieces, (at, removed, piece) => {
      const edited = text.slice(0, at) + piece + text.slice(at + removed);
      const read = readBoardFile(edited);
      const asJson = edited.replace(/"(\d)"/g, "$1").replace(/,\s*(]|$)/g, "$1");
      if (read.ok) expect(read.value).toEqual(JSON.parse(asJson));
    });
    fc.assert(property, settings);
  });
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Yahtzee } from "#rules";
import { runCli, scratchFolder, startCli } from "#test/support/cli.ts";

test("connect-four prints a line for each position, and reports a bad one by its number", async () => {
  const lines = ["\ufeff4455 later fields\r", "", "48", "1111111", "44553\t0"];
  const { out, err, status } = await runCli("solve connect-four", lines);
  expect(out).toMatch(/^4455 18 \d+ \d+\n44553 -18 \d+ \d+\n$/);
  expect(err).toMatch(/^parlour: line 3: Move 2 is "8".*\nparlour: line 4: .*full\.\n$/);
  expect(status).toBe(1);
});

test("connect-four reads columns that are set apart, and a position before its score", async () => {
  const apart = ["4 4 5 5", "4,4,5,5", "4, 4, 5, 5,", "4-4-5-5", "4 - 4 - 5 - 5", "4\t4;5;5"];
  const lines = [...apart, "4455 18", "4455,18", "4455 3", "4455 -2", "4455 17 12 345"];
  const { out, err } = await runCli("solve connect-four", lines);
  expect([out.match(/^4455 18 /gm)?.length, err]).toEqual([lines.length, ""]);
});

test.each(["4 4", "44 55", "44 5 5", "4 4 5 5 18", "4 4 5 5 # mine", "44-55", "4 4 5 9"])(
  "connect-four never solves only the start of %s",
  async (line) => {
    expect(await runCli("solve connect-four", [line])).toMatchObject({
      out: "",
      err: expect.stringMatching(/^parlour: line 1: .*(more columns|a column is)/),
      status: 1,
    });
  },
);

test.each(["3x", "x3", "3.5", "99", "-22", "18 3", "3 4 5", "3 4 5 6", "then 3", "３", "18 1 2 3"])(
  "connect-four does not pass over the %s after a position",
  async (rest) => {
    expect(await runCli("solve connect-four", [`4455 ${rest}`, "4455 18 # game 3"])).toMatchObject({
      out: expect.stringMatching(/^4455 18 \d+ \d+\n$/),
      err: expect.stringMatching(/^parlour: line 1: .*(is not a score|could be more columns).*\n$/),
      status: 1,
    });
  },
);

test.each([
  ["solve connect-four", "4455\r\n44553\r\n", /^4455 18 .*\n44553 -18 .*\n$/],
  ["connect-four --first 1", "2\r\n" + "1\r\n2\r\n".repeat(4), /^[^✗]*Player 1 wins\n$/],
])("%s reads UTF-16 on its input, wherever a pipe cuts it", async (command, text, output) => {
  const littleEndian = () => Buffer.from(`\ufeff${text}`, "utf16le");
  for (const bytes of [littleEndian(), littleEndian().swap16()]) {
    const cli = startCli(command);
    cli.stdin.write(bytes.subarray(0, 5));
    await new Promise(setImmediate);
    cli.stdin.end(bytes.subarray(5));
    expect(await cli.ended()).toMatchObject({ out: expect.stringMatching(output), err: "" });
  }
});

test("connect-four says to save UTF-16 without a mark as UTF-8", async () => {
  const cli = startCli("solve connect-four");
  cli.stdin.end(Buffer.from("4455\n", "utf16le"));
  expect(await cli.ended()).toMatchObject({
    out: "",
    err: expect.stringMatching(/UTF-16 without a byte-order mark. Save it as UTF-8.\n$/),
    status: 1,
  });
});

test("connect-four --weak gives only the sign", async () => {
  expect(await runCli("solve connect-four --weak", ["4455"])).toMatchObject({
    out: expect.stringMatching(/^4455 1 /),
    status: 0,
  });
});

test.each(["letters", "counts"])("mastermind ends with the secret, with %s", async (clues) => {
  const { out, err } = await runCli(`solve mastermind --clues ${clues}`, ["face", "GGGG", "AAAA"]);
  expect(out).toMatch(/^([A-F]{4} ){0,4}FACE\n([A-F]{4} ){0,4}AAAA\n$/);
  expect(err).toContain("line 2: ");
});

test("yahtzee prints the best keep, or the best box for a sheet", async () => {
  const keep = await runCli("solve yahtzee --dice 11346 --rolls-left 2");
  expect(JSON.parse(keep.out)).toEqual({ keep: [4], expected: 249.8793 });

  const sheet = join(scratchFolder(), "sheet.json");
  const boxes = Object.fromEntries(
    Yahtzee.CATEGORIES.map((box) => [box, box === "chance" ? null : 0]),
  );
  writeFileSync(sheet, `\ufeff${JSON.stringify(boxes)}`, "utf16le");
  const box = await runCli([
    "solve",
    "yahtzee",
    "--dice",
    "11346",
    "--rolls-left",
    "0",
    "--sheet",
    sheet,
  ]);
  expect(JSON.parse(box.out)).toEqual({ category: "chance", expected: 15 });
});

async function solveWithSheet(text: string | Buffer) {
  const sheet = join(scratchFolder(), "sheet.json");
  writeFileSync(sheet, text);
  return runCli(["solve", "yahtzee", "--dice", "22234", "--sheet", sheet]);
}

test("yahtzee reads a view's sheet as it does the boxes alone", async () => {
  const view = Yahtzee.makeSheet({ ...Yahtzee.emptySheet().boxes, ones: 3, twos: 4 }, 0);
  const alone = await solveWithSheet('{"ones":3,"twos":4}');
  expect(alone.status).toBe(0);
  expect(await solveWithSheet(JSON.stringify(view))).toEqual(alone);
  expect(await solveWithSheet('// mine\n{ "ones": 3, “twos”: "4", }')).toEqual(alone);
});

test.each([
  ['{"boxes":{"ones":3},"twos":4}', '"twos" is outside "boxes"'],
  ['{"boxes":{"yahtzee":50,"ones":5},"yahtzeebonus":100}', '"yahtzeebonus" is outside "boxes"'],
  ['{"ones":3,"twos":4,"\\u006fnes" :2}', 'gives "ones" twice'],
  ['{"boxes":{"ones":3},"boxes":{"twos":4}}', 'gives "boxes" twice'],
  ['{"boxes":{"ones":"\\"}{"},"ones":3}', '"ones" is outside "boxes"'],
])("yahtzee drops no part of the sheet %s", async (text, cause) => {
  expect(await solveWithSheet(text)).toMatchObject({
    out: "",
    err: expect.stringContaining(cause),
    status: 1,
  });
});

test.each([
  ["UTF-16 without a byte-order mark", Buffer.from('{"ones":3}', "utf16le")],
  ["ANSI", Buffer.from('{"ones":\u00a03}', "latin1")],
  ["ANSI", Buffer.from('{"twö":3}', "latin1")],
])("yahtzee says to save a sheet in %s as UTF-8", async (cause, bytes) => {
  expect((await solveWithSheet(bytes)).err).toContain(`${cause}. Save it as UTF-8.`);
});

test.each(["--dice 1134", "--dice 11347", "--dice 11346 --rolls-left 3", "--rolls-left 1"])(
  "yahtzee refuses %s",
  async (flags) => {
    expect(await runCli(`solve yahtzee ${flags}`)).toMatchObject({
      out: "",
      err: expect.stringMatching(/^parlour: /),
      status: 1,
    });
  },
);

import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { GAME_IDS, range } from "#rules";
import { runCli, startCli } from "#test/support/cli.ts";
import { MAX_LINE_LENGTH } from "./input.ts";
import { Keyboard } from "./keyboard.ts";

const tooLong = (line: number) =>
  `parlour: line ${line}: It is over 65,536 characters, so no more input was read.\n`;

test.each([...GAME_IDS, "solve connect-four", "solve mastermind"])(
  "%s refuses a line that is too long, without waiting for its end",
  async (command) => {
    const cli = startCli(command);
    for (let count = 0; count < 200; count++) cli.stdin.write(Buffer.alloc(1000));
    expect(await cli.ended()).toMatchObject({ err: tooLong(1), status: 1 });
  },
);

test("the lines before it are answered, up to the very limit", async () => {
  const padded = (length: number) => "4455".padEnd(length);
  const lines = [padded(MAX_LINE_LENGTH), "", padded(MAX_LINE_LENGTH + 1), "4455"];
  expect(await runCli("solve connect-four", lines)).toMatchObject({
    out: expect.stringMatching(/^4455 18 \d+ \d+\n$/),
    err: tooLong(3),
    status: 1,
  });
});

test.each(["\n", "\r", "\u2028"])("the limit is on each line that ends with %j", async (end) => {
  const cli = startCli("solve connect-four");
  for (let count = 0; count < 5; count++) cli.stdin.write("4455".padEnd(MAX_LINE_LENGTH / 2) + end);
  cli.stdin.end();
  const { out, err } = await cli.ended();
  expect([out.match(/^4455 18 /gm)?.length, err]).toEqual([5, ""]);
});

test("half a character at the end of the input is not dropped", async () => {
  const cli = startCli("solve connect-four");
  cli.stdin.end(Buffer.from("\ufeff44553", "utf16le").subarray(0, -1));
  expect(await cli.ended()).toMatchObject({ out: "", err: expect.stringContaining("Move 5") });
});

test("a pipe that runs ahead of the game is made to wait, and loses no line", async () => {
  const stdin = new PassThrough();
  const keyboard = new Keyboard({ stdin, stdout: new PassThrough().resume(), env: {} });
  const lines = range(1000).map((number) => String(number).padEnd(1000, "."));
  for (const line of lines) {
    stdin.write(`${line}\n`);
    await nextTurn();
  }
  expect(stdin.writableLength).toBeGreaterThan(500 * 1000);
  for (const line of lines) expect(await keyboard.ask("")).toBe(line);
  keyboard.close();
});

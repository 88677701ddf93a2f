import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BAD_BOARD_FILES, BOARD, GOOD_BOARD_FILES } from "#test/support/board-files.ts";
import { runCli, scratchFolder } from "#test/support/cli.ts";

const TWO = "connect-four --players 2 --first 1";

function saved(content: Buffer | string) {
  const path = join(scratchFolder(), "my board.json");
  writeFileSync(path, content);
  return path;
}

test("a win is drawn over the column numbers, with every winning token marked", async () => {
  const { out, status } = await runCli(TWO, "112244553");
  expect(status).toBe(0);
  expect(out).toContain("Player 1 (o) goes first.");
  expect(out).toContain("Player 2 (x), which column? 1");
  expect(out.split("\n").slice(-7)).toEqual([
    "  │ x  x  .  x  x  .  . │",
    "  │[o][o][o][o][o] .  . │",
    "  └─────────────────────┘",
    "    1  2  3  4  5  6  7",
    "",
    "Player 1 wins",
    "",
  ]);
});

test.each([
  ["235476122376422725115134663634747357551164", "Player 2 wins"],
  ["566243567777216617761432353515534444211223", "Draw"],
])("%s ends with %j", async (columns, last) => {
  expect((await runCli(TWO, columns)).out.trimEnd().split("\n").at(-1)).toBe(last);
});

test("a wrong entry explains itself, and the turn is kept", async () => {
  const { out } = await runCli(TWO, [..."111111", "1", "0", "8", "four", "", "2"]);
  expect(out.match(/✗.*/g)).toEqual([
    "✗ Column 1 is full. Choose another.",
    "✗ The column must be a whole number from 1 to 7.",
    "✗ The column must be a whole number from 1 to 7.",
    '✗ "four" is not a column. Type a number from 1 to 7.',
    "✗ Type a number from 1 to 7.",
  ]);
  expect(out).toContain("│ o (o) .");
});

test("a named winner is cheered, and still ends as a player's number", async () => {
  const { out } = await runCli("connect-four --first 1 --name Ada --name 王", "1212121");
  expect(out).toContain("Player 2 (x, 王), which column?");
  expect(out).toMatch(/Well played, Ada!\nPlayer 1 wins\n$/);
});

test("one player gets the easy bot, whose first move is announced", async () => {
  const { out } = await runCli("connect-four --first 2", ["1", "4"]);
  expect(out).toMatch(/Player 2 \(x, Easy bot\) goes first\.\n.* plays column \d\./);
  expect(out.match(/plays column/g)).toHaveLength(2);
});

describe("a board file", () => {
  test.each(Object.entries(GOOD_BOARD_FILES))("with %s is shown as JSON", async (_, bytes) => {
    const { out, err, status } = await runCli(["connect-four", saved(bytes), "--show"]);
    expect([JSON.parse(out), err, status]).toEqual([BOARD, "", 0]);
  });

  test.each(Object.entries(BAD_BOARD_FILES))("with %s is refused", async (_, [bytes, reason]) => {
    const result = await runCli(["connect-four", saved(bytes), "--show"]);
    expect(result).toMatchObject({ out: "", err: expect.stringContaining(reason), status: 1 });
  });

  test("that is missing, or a folder, gets one line", async () => {
    const folder = scratchFolder();
    const errorFor = async (path: string) => (await runCli(["connect-four", path])).err;
    expect(await errorFor(folder)).toBe(`parlour: Can't read ${folder}: it is a folder.\n`);
    expect(await errorFor(join(folder, "none"))).toContain("there is no such file");
  });

  test("is played on by the player with fewer tokens", async () => {
    const file = saved(JSON.stringify(BOARD.with(5, [1, 2, 1, 1, 0, 0, 2])));
    const { out } = await runCli(["connect-four", file, "--first", "1"], ["2"]);
    expect(out).toContain("Player 2 (x) goes first.");
    expect(out).toContain("│ o  x  o  o  .  .  x │");
  });

  test("that is already won shows its result, and asks nothing", async () => {
    const rows = [...BOARD.slice(0, 4), [1, 1, 1, 0, 0, 0, 0], [2, 2, 2, 2, 0, 0, 0]];
    const { out } = await runCli(["connect-four", saved(JSON.stringify(rows))]);
    expect(out).toMatch(/\[x]\[x]\[x]\[x][^?]*Player 2 wins\n$/);
    expect(out).not.toContain("?");
  });

  test("whose loser moved after the win is a finished position, and nobody's doing", async () => {
    const rows = [...BOARD.slice(0, 4), [2, 2, 2, 0, 0, 0, 0], [1, 1, 1, 1, 0, 2, 2]];
    const { out } = await runCli(["connect-four", saved(JSON.stringify(rows)), "--name", "Ada"]);
    expect(out).toMatch(/This is a finished position\.\nPlayer 1 wins\n$/);
    expect(out).toContain("No game could reach the starting board: play went on after four in a");
  });

  test("that no game could reach is shown and played, with a warning and no cheer", async () => {
    const file = saved(`${".......\n".repeat(3)}X......\nO......\nO......`);
    const warning = "No game could reach the starting board: it can't be built by taking turns.";
    const shown = await runCli(["connect-four", file, "--show"]);
    expect(shown).toMatchObject({ err: `parlour: ${warning}\n`, status: 0 });
    const { out } = await runCli(["connect-four", file, "--name", "Ada", "--name", "Bo"], "727374");
    expect(out).toContain(`${warning}\nPlayer 2 (x, Bo) goes first.`);
    expect(out.split("\n").slice(-3)).toEqual([warning, "Player 1 wins", ""]);
  });

  test("may be the columns played, in a file or in its place", async () => {
    for (const source of [saved("4 4 5 3\n"), "4453"]) {
      const { out } = await runCli(["connect-four", source, "--players", "2", "--seed", "b"], []);
      expect(out).toContain("Player 1 (o) goes first.");
      expect(out).toContain("│ .  .  x  o  o  .  . │");
    }
  });
});

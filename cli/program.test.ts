import { describe, expect, test } from "vitest";
import { GAME_IDS } from "#rules";
import { runCli, scratchFolder, startCli } from "#test/support/cli.ts";
import manifest from "../package.json" with { type: "json" };

const widest = (text: string) => Math.max(...text.split("\n").map(({ length }) => length));

test.each([
  "",
  ...GAME_IDS,
  ...["leaderboard", "me", "verify", "serve", "admin"],
  ...["solve connect-four", "solve mastermind", "solve yahtzee"],
])("parlour %s --help has examples, and fits 80 columns", async (command) => {
  const { out, status } = await runCli(`${command} --help`.trim());
  expect(out).toMatch(/^Usage: parlour[^]*Examples:\n.*parlour /);
  expect(widest(out)).toBeLessThanOrEqual(80);
  expect(status).toBe(0);
});

test("no arguments give the help, and --version the package's version", async () => {
  expect(await runCli([])).toMatchObject({ out: expect.stringContaining("Games:"), status: 0 });
  expect((await runCli("--version")).out).toBe(`${manifest.version}\n`);
});

test.each([
  ["yatzee", "Did you mean yahtzee?"],
  ["yahtzee --rounds 2", "unknown option '--rounds'"],
  ["yahtzee board.json", "too many arguments"],
  ["yahtzee --players two", "It must be a whole number."],
  ["yahtzee --players 0", "At least one player must be a person."],
  ["yahtzee --players 9", "Yahtzee has 8 seats at most: too few for 9 people."],
  ["yahtzee --bot clever", "A bot is beginner, easy, medium, hard or perfect."],
  ["yahtzee --players 1 --name A --name B", "There are 2 names for 1 player."],
  ["yahtzee --name \u001b[2J", "invisible"],
  ["yahtzee --daily", "--daily needs a site"],
  ["yahtzee --server parlour.example", "starts with http:// or https://"],
  ["yahtzee --daily --bot easy", "cannot be used with"],
  ["adagrams --rounds 11", "Rounds must be a whole number from 1 to 10."],
  ["mastermind --clues pegs", 'Clues are "letters" or "counts".'],
  ["mastermind --players 2 --rounds 3", "Two players play one round or two."],
  ["connect-four --players 2 --bot easy", "too few for 2 people and 1 bot."],
  ["connect-four --show", "--show needs a file"],
  ["connect-four board.json --join http://127.0.0.1/match/x", "can't start from a file"],
  ["serve --port 70000", "from 0 to 65535"],
])("parlour %s is refused before anything is asked", async (args, reason) => {
  const { out, err, status } = await runCli(args);
  expect([out, status]).toEqual(["", 1]);
  expect(err).toMatch(/^parlour: /);
  expect(err).toContain(reason);
  expect(err.replaceAll("\n", "")).not.toMatch(/\p{Cc}| {4}at /u);
});

test("a record that could not be saved is found out before the game", async () => {
  const result = await runCli(["yahtzee", "--save", scratchFolder()]);
  expect(result).toMatchObject({
    out: "",
    err: expect.stringContaining("it is a folder"),
    status: 1,
  });
});

test("PARLOUR_DEBUG adds the stack", async () => {
  const { err } = await runCli("yahtzee --players 0", [], { env: { PARLOUR_DEBUG: "1" } });
  expect(err).toMatch(/ {4}at /);
});

describe.each(GAME_IDS)("%s", (game) => {
  test("asks how many are playing until it is told, and ends quietly with its input", async () => {
    const { out, err, status } = await runCli(game, ["", "many", "0", "9", " 2 "]);
    expect(out.match(/How many players\?/g)).toHaveLength(5);
    expect(out).toContain("/help for commands");
    expect([err, status]).toEqual(["", 0]);
  });

  test("has a hint, help, resigning and a review, within 80 columns", async () => {
    const args = [game, "--bot", "easy", "--bot-first", "--name", "W".repeat(24), "--seed", "b"];
    const { out, status } = await runCli(args, [
      "?",
      "/HELP",
      "/show",
      "/nope",
      "/resign",
      "n",
      "/resign",
      "y",
      "/review",
    ]);
    expect(out).toMatch(
      /\nHint[^]*\/resign +give[^]*"\/nope" is not a command[^]*W resigned\.[^]*Review: W/,
    );
    expect(widest(out)).toBeLessThanOrEqual(80);
    expect(status).toBe(0);
  });
});

test("a review lists the three worst choices first", async () => {
  const { out } = await runCli("yahtzee --players 1 --seed a --review", [
    "y",
    "ls",
    "1s",
    "fh",
    "4k",
    "/resign",
    "y",
  ]);
  const costs = [...out.matchAll(/: Cost ([\d.]+) points/g)].map(([, cost]) => Number(cost));
  expect(costs).toHaveLength(3);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  expect(out).toMatch(/And \d more slips?\./);
});

test("two people get no hint", async () => {
  expect((await runCli("connect-four --players 2", ["?"])).out).toContain("✗ Hints are only for");
});

test.each([
  [{}, true],
  [{ NO_COLOR: "1" }, false],
  [{ NO_COLOR: "1", FORCE_COLOR: "1" }, false],
  [{ FORCE_COLOR: "0" }, false],
  [{ TERM: "dumb" }, false],
])("at a terminal with %j, colour is %s", async (env, isColoured) => {
  const { raw } = await runCli("yahtzee --players 1", [], { tty: true, env });
  expect(raw.includes("\u001b[31m")).toBe(isColoured);
});

test("a pipe gets no control sequence, not even one that it sent", async () => {
  const { raw } = await runCli("yahtzee --players 1", ["\u001b[2J\u009b", "c"]);
  expect(raw.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test.each([
  ["/quit\r", 0],
  ["\u0004", 0],
  ["\u0003", 130],
])("the keys %j leave quietly, at the first question or later", async (keys, status) => {
  for (const args of ["yahtzee", "yahtzee --players 1"]) {
    const cli = startCli(args, { tty: true });
    await cli.until(/many players|which box\? /);
    cli.stdin.write(keys);
    expect(await cli.ended()).toMatchObject({ err: "", status });
  }
});

test("at a terminal, another game is a word away, and is dealt afresh", async () => {
  const cli = startCli("mastermind --players 1 --seed a --max-guesses 1", { tty: true });
  await cli.answer("Guess 1", "aaaa");
  expect(await cli.answer("Enter to leave: ", "ccbf")).toContain("The code was CCBF.");
  expect(await cli.answer("Enter to leave: ", "again")).toContain("The game is over");
  await cli.answer("Guess 1", "aaaa");
  expect(await cli.answer("Enter to leave: ", "")).toMatch(/The code was (?!CCBF)/);
  expect((await cli.ended()).status).toBe(0);
});

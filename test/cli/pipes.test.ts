// The bundled command as a real process. All else about it is tested in process, beside its code.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { createClient } from "#api";
import { EVERY_BOX, scratchFolder } from "#test/support/cli.ts";
import { buildCommand } from "#test/support/command.ts";
import { signUp } from "#test/support/players.ts";
import { plainEnvironment, serverFrom, shell } from "#test/support/processes.ts";

const { bin, remove } = buildCommand();
afterAll(remove);

function piped(args: string, lines: Iterable<string>, env = {}) {
  const input = Array.from(lines).join("\r\n");
  return spawnSync(bin, args.split(" "), { input, encoding: "utf8", env: plainEnvironment(env) });
}

test.each([
  [
    "adagrams --seed a --rounds 1",
    ["2", "jig", "", "penguin", "", ""],
    /Player 2 wins with 18 points/,
  ],
  [
    "yahtzee --seed a",
    ["1", ...EVERY_BOX.flatMap((box) => ["none", "all", box])],
    /Player 1 finishes with \d+/,
  ],
  ["mastermind", ["2", "face", "aaaa", "face"], /Player 2 wins/],
  ["connect-four --first 1", "27171717", /^Player 1 wins$/],
])("a whole game of %s goes through a pipe with Windows line ends", (args, lines, result) => {
  const { stdout, stderr, status } = piped(args, lines);
  expect(stdout.trimEnd().split("\n").at(-1)).toMatch(result);
  expect([stdout.includes("✗"), stderr, status]).toEqual([false, "", 0]);
});

test("a whole game is played against a served site, which Ctrl-C then stops cleanly", async () => {
  const server = await serverFrom(bin, ["serve", "--port", "0"], { cwd: scratchFolder() });
  const columns = "1234567".repeat(21);
  const game = piped(`connect-four --bot easy --server ${server.url}`, columns, {
    XDG_CONFIG_HOME: scratchFolder(),
  });
  expect(await server.stop()).toEqual({ status: 0, errors: "" });
  expect(game.stdout).toMatch(
    /Ranked[^]*\n(Player \d wins|Draw)\n\nConnect Four, all time: you have \d+\./,
  );
  expect([game.stderr, game.status]).toEqual(["", 0]);
});

test("a disk that fills stops the server with one line, and loses no player", async () => {
  const cwd = scratchFolder();
  const limited = `ulimit -f 16; exec '${bin}' serve --port 0`;
  const full = await serverFrom("bash", ["-c", limited], { cwd });
  const players = [];
  await expect(async () => {
    while (players.length < 100) players.push(await signUp(full.url));
  }).rejects.toThrow();
  expect(await full.ended()).toEqual({
    status: 1,
    errors: expect.stringMatching(/^parlour: Stopped, since the data folder .*too large.*\n$/),
  });

  const mended = await serverFrom(bin, ["serve", "--port", "0"], { cwd });
  const { token, name } = players.at(-1);
  const me = await createClient({ baseUrl: mended.url, token }).me().finally(mended.stop);
  expect(me.name).toBe(name);
});

test("a finished game ends the process, though its input stays open", async () => {
  const child = spawn(bin, ["connect-four", "--players", "2"], {
    stdio: ["pipe", "ignore", "inherit"],
  });
  child.stdin.write("1\n2\n".repeat(4));
  expect(await once(child, "exit")).toEqual([0, null]);
});

test.runIf(existsSync("/dev/zero")).each([
  ["yahtzee --players 1 </dev/zero", "line 1: It is over 65,536 characters"],
  ["solve mastermind </dev/zero", "line 1: It is over 65,536 characters"],
  ["verify /dev/zero", "is over 8 MiB"],
  ["solve yahtzee --dice 11346 --sheet /dev/zero", "is over 8 MiB"],
  ["connect-four /dev/zero", "is over 64 KiB"],
])("%s ends, and names its limit", (args, limit) => {
  const { stderr, status } = spawnSync("bash", ["-c", `exec '${bin}' ${args}`], {
    encoding: "utf8",
    env: plainEnvironment({ NODE_OPTIONS: "--max-old-space-size=200" }),
  });
  expect([stderr, status]).toEqual([expect.stringContaining(limit), 1]);
});

test("a reader that leaves early ends it quietly", async () => {
  const { stdout, stderr } = await shell(
    `{ yes 4455 || true; } | '${bin}' solve connect-four | head -1`,
    scratchFolder(),
  );
  expect([stdout.slice(0, 8), stderr]).toEqual(["4455 18 ", ""]);
});

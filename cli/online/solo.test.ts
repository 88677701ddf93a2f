import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createClient } from "#api";
import { EVERY_BOX, runCli, scratchFolder, startCli } from "#test/support/cli.ts";
import { startServer, type TestServer } from "#test/support/server.ts";
import type { Io } from "../io.ts";
import { tokenPath } from "./tokens.ts";

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.close());

/** Several times over, since a joker can force a box out of its turn. */
const WHOLE_YAHTZEE = Array(4).fill(EVERY_BOX).flat();
const linkIn = (out: string) => /http:\S+\/match\/\S+/.exec(out)![0];

/** One person's computer: its commands share a config folder. */
function newUser() {
  const env = { XDG_CONFIG_HOME: scratchFolder() };
  return {
    tokenFile: tokenPath({ env } as unknown as Io, server.url),
    run: (args: string, lines: string[] = []) =>
      runCli(`${args} --server ${server.url}`, lines, { env }),
  };
}

test("a ranked game reaches the leaderboard, and its link verifies", async () => {
  const user = newUser();
  const { out, status } = await user.run("yahtzee --players 1 --name Ada --review", [
    "?",
    ...WHOLE_YAHTZEE,
  ]);
  const total = /Ada finishes with (\d+) points/.exec(out)?.[1];
  expect(out).toMatch(/Ranked, as Ada\.[^]*✗ Hints are only for unranked/);
  expect(out).toContain(`Yahtzee, all time: you have ${total}.`);
  expect(out).toContain(`You scored ${total}, where perfect play averages 255.`);
  expect(status).toBe(0);

  expect((await user.run("leaderboard yahtzee")).out).toBe(
    `Yahtzee, all time (1 player; higher is better)\n  1  Ada  ${total}  ◂ you\n`,
  );
  expect((await newUser().run("leaderboard")).out).toMatch(
    /Ada {2}\d+\n\nMastermind, all time\n {2}Nobody/,
  );
  expect((await runCli(["verify", linkIn(out)])).out).toMatch(/^Verified: Yahtzee, 26 moves/);
});

test("a player's own row shows below the top", async () => {
  const [first, second] = [newUser(), newUser()];
  for (const user of [first, second]) await user.run("adagrams --players 1", ["", "", ""]);
  expect((await second.run("leaderboard adagrams all-time --limit 1")).out).toMatch(
    / 0\n.* 0 {2}◂ you\n$/,
  );
  expect((await first.run("leaderboard yahtzee average")).status).toBe(1);
});

test("the token is kept for its owner alone, and replaced if the site has forgotten it", async () => {
  const { run, tokenFile } = newUser();
  expect((await run("me")).err).toContain("You have not played");
  expect((await run("mastermind --players 1")).out).toContain("You are new");
  expect((await run("yahtzee --players 1 --name Grace")).out).toMatch(
    /^\nYahtzee\nRanked, as Grace/,
  );
  expect([tokenFile, dirname(tokenFile)].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o600, 0o700,
  ]);

  const token = readFileSync(tokenFile, "utf8").trim();
  expect((await createClient({ baseUrl: server.url, token }).me()).name).toBe("Grace");
  for (const stale of ["forgotten", "\0é\n"]) {
    writeFileSync(tokenFile, stale);
    expect((await run("mastermind --players 1")).out).toContain("You are new");
  }
});

test("a game that was left is resumed from its link, on another computer too", async () => {
  const [home, away] = [newUser(), newUser()];
  const link = linkIn((await home.run("yahtzee --players 1 --practice", ["c", "/quit"])).out);
  expect((await runCli(["verify", link])).status).toBe(1);

  const code = /secret\): (\S+)/.exec((await home.run("me --new-code")).out)![1];
  expect((await away.run(`me --recover ${code} --name Moved`)).out).toMatch(
    /^Moved, on[^]*Open games/,
  );
  const { out } = await away.run(`yahtzee --join ${link}`, ["?"]);
  expect(out).toMatch(/Practice games[^]*Chance +\d+ {2}◂[^]*turn 2 of 13[^]*Hint: /);
});

test("the player who gives way to a recovery code can be brought back", async () => {
  const [home, away] = [newUser(), newUser()];
  const codeIn = ({ out }) => /secret\): (\S+)/.exec(out)![1];
  await away.run("me --name Bob");
  const switched = await away.run(
    `me --recover ${codeIn(await home.run("me --name Ada --new-code"))}`,
  );
  expect(switched.out).toMatch(/^You were Bob[^]*Ada, on/);
  expect((await away.run(`me --recover ${codeIn(switched)}`)).out).toContain("Bob, on");
});

test("the daily is announced, resumed, scored, and then only shown", async () => {
  const user = newUser();
  expect((await user.run("adagrams --daily", [""])).out).toMatch(
    /daily: Three hands[^]*\nYou get one attempt today/,
  );
  expect((await user.run("adagrams --daily", ["", ""])).out).toMatch(
    /Round 2 of 3[^]*Daily score: 0\.[^]*Adagrams, today: you have 0\./,
  );
  expect((await user.run("adagrams --daily")).out).toMatch(
    /You have had today's attempt[^]*Daily score: 0/,
  );
  expect((await user.run("leaderboard overall")).out).toMatch(/^Overall, today[^]*◂ you/);
});

test("a person can decline the daily without spending it", async () => {
  const env = { XDG_CONFIG_HOME: scratchFolder() };
  for (const answer of ["n", "/quit"]) {
    const cli = startCli(`mastermind --daily --server ${server.url}`, { tty: true, env });
    await cli.answer("Start? ", answer);
    expect((await cli.ended()).out).not.toContain("Guess");
  }
});

test("two people share a keyboard on a site, and play again", async () => {
  const { out } = await newUser().run("connect-four --first 1 --name Ada --name Grace", [
    ..."81212121",
    "/again",
  ]);
  expect(out).toMatch(
    /shared device[^]*✗ The column must[^]*Ada!\nPlayer 1 wins[^]*\/again[^]*which column/,
  );
});

describe("a faulty site", () => {
  const isMove = (input: unknown) => String(input).endsWith("/moves");
  const game = () => `connect-four --players 2 --first 1 --server ${server.url}`;

  test("loses no move, and counts none twice, when its answers go missing", async () => {
    const ids: string[] = [];
    const lossy: typeof fetch = async (input, init) => {
      const response = await fetch(input, init);
      if (isMove(input) && ids.push(JSON.parse(String(init?.body)).id) <= 3)
        throw new TypeError("lost");
      return response;
    };
    const cli = startCli(game(), { tty: true, fetch: lossy });
    await cli.answer("which column? ", "4");
    expect(await cli.answer("send your move again. ", "")).toContain("can't be reached");
    expect(await cli.answer("Player 2 (x), which column? ", "/quit")).toContain(
      "│ .  .  . (o) .  .  . │\n  └",
    );
    expect([ids.length, new Set(ids).size]).toEqual([4, 1]);
  });

  test("gives up on a move that it always fails on, and takes a resignation", async () => {
    const failing: typeof fetch = async (input, init) =>
      String(init?.body).includes("drop") ? new Response("", { status: 500 }) : fetch(input, init);
    const cli = startCli(game(), { tty: true, fetch: failing });
    await cli.answer("which column? ", "4");
    await cli.answer("send your move again. ", "");
    await cli.answer("send your move again. ", "");
    expect(await cli.answer("which column? ", "/resign")).toContain("keeps failing on this move");
    await cli.answer("(y/n) ", "y");
    await cli.until("Player 2 wins");
  });

  test("ends a script with the link to carry on from", async () => {
    const down: typeof fetch = async (input, init) =>
      isMove(input) ? new Response("<h1>Down</h1>", { status: 502 }) : fetch(input, init);
    const { err, status } = await runCli(game(), ["4"], { fetch: down });
    expect(err).toMatch(/^parlour: .*502.*--join http.*\n$/);
    expect(status).toBe(1);
  });

  test("can't send control sequences, in a name, a refusal or any other text", async () => {
    const nasty = "\u001b]0;title\u0007\u009b2J\u202e\r";
    const meddling: typeof fetch = async (input, init) => {
      const response = await fetch(input, init);
      const body = JSON.parse(await response.text(), (key, value) =>
        ["name", "detail", "unrankedBecause", "better"].includes(key) ? nasty : value,
      );
      return Response.json(body, response);
    };
    for (const args of [
      game(),
      `leaderboard adagrams --server ${server.url}`,
      `verify ${server.url}/match/none`,
    ]) {
      const { raw, err } = await runCli(args, ["9"], { fetch: meddling });
      expect(raw + err).toContain("\ufffd]0;title");
      expect((raw + err).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    }
  });

  test("or one that is not Parlour, is named as such", async () => {
    const { err } = await runCli(game(), [], { fetch: async () => new Response("<h1>Hello</h1>") });
    expect(err).toBe(`parlour: ${server.url} doesn't answer as a games site should.\n`);
  });
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { GAME_IDS, type MatchRecord } from "#rules";
import { EVERY_BOX, runCli, scratchFolder } from "#test/support/cli.ts";
import { playToEnd, resign, signUp, startSolo } from "#test/support/players.ts";
import { startServer } from "#test/support/server.ts";

async function verified(change: (record: MatchRecord) => unknown) {
  const path = join(scratchFolder(), "game.json");
  await runCli(["yahtzee", "--bot", "easy", "--seed", "a", "--save", path], EVERY_BOX);
  const changed = change(JSON.parse(readFileSync(path, "utf8")));
  writeFileSync(path, typeof changed === "string" ? changed : JSON.stringify(changed));
  return runCli(["verify", path]);
}

test("a saved game verifies, and its names stay text", async () => {
  const { raw, status } = await verified((record) => ({
    ...record,
    seats: record.seats.with(0, { name: "\u001b[2JEve" }),
  }));
  expect(raw).toMatch(
    /^Verified: Yahtzee, \d+ moves, finished\.\n {2}\ufffd\[2JEve +\d+\n {2}Easy bot +\d+ {2}won\n/,
  );
  expect(status).toBe(0);
});

test.each<[string, (record: MatchRecord) => unknown]>([
  [
    "Move 2 is wrong",
    (record) => ({ ...record, moves: record.moves.with(1, { ...record.moves[1]!, seat: 1 }) }),
  ],
  ["not the one that was committed to", (record) => ({ ...record, seed: "0".repeat(64) })],
  [
    "but the record says",
    (record) => ({ ...record, result: { ...record.result, scores: [1, 2] } }),
  ],
  ["not a game's record", () => ({ game: "yahtzee" })],
  ["is not JSON", () => "{\n\u001b"],
  ["is over 8 MiB", () => " ".repeat(9_000_000)],
])("a failure is one line and status 1: %s", async (reason, change) => {
  const { out, err, status } = await verified(change);
  expect([out, status]).toEqual(["", 1]);
  expect(err).toMatch(/^parlour: \P{Cc}+\n$/u);
  expect(err).toContain(reason);
});

describe("a daily's record", async () => {
  const server = await startServer();
  afterAll(() => server.close());

  function verify(record: MatchRecord) {
    const path = join(scratchFolder(), "daily.json");
    writeFileSync(path, JSON.stringify(record));
    return runCli(["verify", path]);
  }

  test.each(GAME_IDS)("of %s verifies only with its true score", async (game) => {
    for (const end of [resign, (player, match) => playToEnd([player], match)]) {
      const player = await signUp(server.url);
      const record = await player.record((await end(player, await player.startDaily(game))).id);
      const { score } = record.daily;
      const { out } = await verify(record);
      expect(out).toContain(`the seed's own, and scores ${score}.`);
      expect(out).toContain("Not checked: the names, the day");
      expect(
        await verify({ ...record, daily: { ...record.daily, score: score + 1 } }),
      ).toMatchObject({
        err: `parlour: The moves give a daily score of ${score}, but the record says ${score + 1}.\n`,
        status: 1,
      });
    }
  });

  test("can't be made of another game", async () => {
    const player = await signUp(server.url);
    const { id } = await resign(player, await startSolo(player, "connect-four"));
    const { err } = await verify({ ...(await player.record(id)), daily: { day: "2026-06-17" } });
    expect(err).toContain("not the daily that its seed deals");
  });
});

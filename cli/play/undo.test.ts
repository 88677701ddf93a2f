import { expect, test } from "vitest";
import { runCli } from "#test/support/cli.ts";

const playLines = (args: string, lines: string[]) => runCli(`${args} --seed undo`, lines);

test.each([
  ["connect-four", ["4"]],
  ["yahtzee", ["chance"]],
  ["mastermind --bot-first", ["ABCD"]],
])("%s against the beginner goes back to before the last move", async (game, moves) => {
  const fresh = await playLines(`${game} --bot beginner`, ["/quit"]);
  const undone = await playLines(`${game} --bot beginner`, [...moves, "/undo", "/quit"]);
  const [, redrawn] = undone.out.split("Your move was taken back.\n");
  expect(redrawn).toContain("Player");
  expect(fresh.out).toContain(redrawn.trim());
});

test.each([
  ["yahtzee --bot beginner", "There is no move to take back."],
  ["connect-four --bot easy", "Undo is only for one person against beginner bots"],
])("%s refuses an undo at its start", async (args, refusal) => {
  const { out, err } = await playLines(args, ["/undo", "/quit"]);
  expect(out + err).toContain(refusal);
});

import { expect, test } from "vitest";
import { runCli, startCli } from "#test/support/cli.ts";

/** Its code is CCBF. */
const SOLO = "mastermind --players 1 --seed a";

test("every guess stays on the board, with clues that need no colour", async () => {
  const { out } = await runCli(SOLO, ["aabb", "f c, d a", "CCBF"]);
  expect(out.split("\n").slice(-9, -1)).toEqual([
    "   1   A   A  [B]  B    1 exact, 0 misplaced",
    "   2  (F) [C]  D   A    1 exact, 1 misplaced",
    "   3  [C] [C] [B] [F]   4 exact, 0 misplaced",
    "",
    "● Player 1 broke the code in 3 guesses.",
    expect.stringMatching(/^Skill \d+\/100, Luck \d+\/100\. .* 1 guess went against what$/),
    "you already knew.",
    "Player 1 wins. Congratulations!",
  ]);
});

test("a person is asked before a guess is repeated, and a script is not", async () => {
  const cli = startCli(SOLO, { tty: true });
  await cli.answer("Guess 1 of", "aabb");
  await cli.answer("Guess 2 of", "A A B B");
  await cli.answer("That was guess 1. Spend a turn on it again? (y/n) ", "");
  await cli.answer("Guess 2 of", "aabb");
  await cli.answer("(y/n) ", "y");
  await cli.until("Guess 3 of");
  expect((await runCli(SOLO, ["aabb", "aabb", "ccbf"])).out).toContain("in 3 guesses");
});

test("a wrong entry costs no guess, and the last wrong guess shows the code", async () => {
  const { out } = await runCli(`${SOLO} --max-guesses 1 --clues counts`, [
    "/show",
    "abcde",
    "ab",
    "abcz",
    "fcda",
  ]);
  expect(out).toMatch(/No guesses yet[^]*too long[^]*too short[^]*not "Z"/);
  expect(out).toMatch(/1 {2}F C D A {3}●○·· {3}1 exact, 1 misplaced\n\nThe code was CCBF\.\n$/);
});

test.each([true, false])(
  "a friend's code is never shown during play (terminal: %s)",
  async (tty) => {
    const cli = startCli("mastermind --players 2", { tty });
    await cli.answer("your code: ", "fadedd");
    await cli.answer("your code: ", "fade");
    // The up arrow must not bring the code back.
    await cli.answer("guess 1 of 10: ", tty ? "\u001b[Aaaaa" : "aaaa");
    await cli.answer("guess 2 of 10: ", "/show");
    cli.stdin.end();
    const { out } = await cli.ended();
    expect(out).toContain("A  [A]  A   A");
    expect(out).not.toMatch(/f ?a ?d ?e/i);
  },
);

test("two people swap, and fewer guesses wins", async () => {
  const { out } = await runCli("mastermind --players 2 --rounds 2", [
    "abcd",
    "aaaa",
    "abcd",
    "face",
    "face",
  ]);
  expect(out).toMatch(/Code 2 of 2[^]*Player 2, your code/);
  expect(out).toContain("Player 1 wins with 1 guess. Congratulations!");
});

test("a bot breaks a code, or sets one", async () => {
  const broken = await runCli("mastermind --bot perfect", ["face"]);
  expect(broken.out).toMatch(
    /\[F] \[A] \[C] \[E][^]*Perfect bot broke the code[^]*Perfect bot wins\.\n$/,
  );
  expect((await runCli("mastermind --bot easy --bot-first")).out).toContain(
    "Easy bot has set a code.",
  );
});

import { expect, test } from "vitest";
import { runCli, startCli } from "#test/support/cli.ts";

/** Its first hand is N P E I G E J N U T. */
const SEEDED = "adagrams --seed a";

test("words are scored as they come, and an empty line ends the round", async () => {
  const { out } = await runCli(`${SEEDED} --players 1 --rounds 2`, [
    "jig",
    "quit",
    "npe",
    "penguin",
    "/show",
    "",
    "",
  ]);
  expect(out.match(/^[✓✗].*/gm)).toEqual([
    "✓ JIG, 11 points",
    "✗ The hand has no Q.",
    "✗ NPE is not in the dictionary.",
    "✓ PENGUIN, 18 points, your best so far",
  ]);
  expect(out).toContain("Your words: PENGUIN 18, JIG 11");
  expect(out).toContain("18 points in round 1: PENGUIN.");
  expect(out).toContain("Nobody scores in round 2.");
  expect(out).toMatch(/Player 1 finishes with 18 points\.\n$/);
});

test.each([
  ["", /Par, the best common word, was FLAWING \(22\)\. A curiosity: WRAWLING \(23\) beats\spar\./],
  ["fawning", /That is par: no common word scores more\./],
  ["wrawling", /A rare find! That beats par, FLAWING \(22\), by 1 point\./],
])("alone, a round of %j is set against par", async (word, told) => {
  const lines = word ? [word, ""] : [""];
  expect((await runCli("adagrams --players 1 --rounds 1 --seed 1", lines)).out).toMatch(told);
});

test("a review leads with par, and never with a coarse word", async () => {
  const review = async (seed: number) =>
    (await runCli(`adagrams --players 1 --rounds 1 --review --seed ${seed}`, [""])).out;
  expect(await review(1)).toMatch(/biggest miss was\s+FLAWING/);
  expect(await review(4739)).not.toMatch(/FUCK|CUNT|SHIT/);
});

test("Spanish words have their own tiles, and need no accents", async () => {
  const { out } = await runCli("adagrams --players 1 --rounds 1 --language es --seed 3", [
    "año",
    "creció",
    "",
  ]);
  expect(out).toContain("The words are Spanish.");
  expect(out.match(/^[✓✗].*/gm)).toEqual(["✗ The hand has no Ñ.", "✓ CRECIO, 8 points"]);
  expect(out).toContain("Par, the best common word, was APRECIO (17).");
});

test("everyone may score their own best word", async () => {
  const lines = ["jig", "", "jeep", ""];
  const { out } = await runCli(`${SEEDED} --players 2 --rounds 1 --scoring everyone`, lines);
  expect(out).toMatch(/Everyone scores their own best word[^]*Player 1 +11/);
});

test("without the dictionary any letters count, up to twenty words", async () => {
  const words = Array.from("npeig").flatMap((first) => Array.from("ejut", (next) => first + next));
  const { out } = await runCli(`${SEEDED} --players 1 --no-dictionary`, words);
  expect(out.match(/✓/g)).toHaveLength(20);
  expect(out).toContain("That's all. Press Enter");
});

test("where the screen can't be wiped, no word shows until the round is over", async () => {
  const lines = ["jig", "jig", "npe", "/show", "", "jeep", ""];
  const { out } = await runCli(`${SEEDED} --players 2 --rounds 1`, lines);
  const [during, after] = out.split("Round 1, from");
  expect(during).not.toMatch(/jig|npe|jeep/i);
  expect(during).toMatch(/already played that this round[^]*That is not in the dictionary/);
  expect(after).toMatch(/Player 1: JIG 11\n.*Player 2: JEEP 13/);
});

test("at a terminal, each turn is on a screen of its own that is wiped after it", async () => {
  const cli = startCli(`${SEEDED} --name Ada --name Grace`, { tty: true });
  await cli.answer("Pass the keyboard to Ada", "");
  await cli.answer("Word 1: ", "jig");
  await cli.answer("Word 2: ", "");
  await cli.answer("Pass the keyboard to Grace", "");
  await cli.answer("Word 1: ", "jeep");
  await cli.until("Word 2: ");
  cli.stdin.write("\u0003");

  const { raw, status } = await cli.ended();
  const parts = raw.split("\u001b[?1049");
  expect(parts.slice(1).map((part) => part[0])).toEqual(["h", "l", "h", "l"]);
  expect(parts.map((part) => part.match(/JIG|JEEP/)?.[0])).toEqual([
    undefined,
    "JIG",
    undefined,
    "JEEP",
    undefined,
  ]);
  expect(status).toBe(130);
});

test("the hand-over can be left, and a tie is shared", async () => {
  const cli = startCli("adagrams --players 2", { tty: true });
  await cli.answer("Pass the keyboard", "/quit");
  expect((await cli.ended()).status).toBe(0);
  const { out } = await runCli("adagrams --players 2 --rounds 1", ["", ""]);
  expect(out).toContain("Player 1 and Player 2 share the win.");
});

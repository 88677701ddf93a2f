import { expect, test } from "vitest";
import { runCli } from "#test/support/cli.ts";

test("each word is explained, however it is typed", async () => {
  const { out, status } = await runCli("define Went, café");
  expect(out).toMatch(/^WENT\n {2}verb, from GO: move[^]*\nCAFE\n {2}noun: a small restaurant/);
  expect(status).toBe(0);
});

test("an insult and drug slang are labelled", async () => {
  expect((await runCli("define nitwits spliff")).out).toMatch(
    /^NITWITS\n {2}noun, from NITWIT \(an insult\): .*\nSPLIFF\n {2}noun \(drug slang\): /,
  );
});

test("a word with no meaning is told from one that can't be played", async () => {
  const { out, status } = await runCli("define fiqhs xqzt zen");
  expect(out.split("\n").slice(0, 6)).toEqual([
    "FIQHS",
    "  It can be played, but we have no meaning for it.",
    "XQZT",
    "  It is not in the dictionary.",
    "ZEN",
    "  adjective: calm and untroubled",
  ]);
  expect(status).toBe(1);
});

test("a word of over 100 characters is refused", async () => {
  expect((await runCli(["define", "a".repeat(100)])).out).toContain("not in the dictionary");
  expect(await runCli(["define", "a".repeat(101)])).toMatchObject({
    out: "",
    err: expect.stringContaining("is over 100 characters"),
    status: 1,
  });
});

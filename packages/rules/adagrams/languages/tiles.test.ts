import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { loadDictionary } from "../dictionary.ts";
import { TILES } from "./tiles.ts";

describe.each(["fr", "es"] as const)("the tiles of %s", async (language) => {
  const { counts, values } = TILES[language];
  const alphabet = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ", ...(language === "es" ? "Ñ" : "")];
  const text = (await loadDictionary(language))
    .spell([...alphabet.join("").repeat(10)])
    .filter(({ familiarity }) => familiarity === "everyday" || familiarity === "common")
    .map(({ word }) => word)
    .join("");
  /** Each letter's percentage of all the letters of the common words. */
  const shares = alphabet.map((letter) => ({
    letter,
    share: (100 * (text.split(letter).length - 1)) / text.length,
  }));

  test("are one for each per cent of the common words, or one from a tenth of a per cent", () => {
    const wanted = shares
      .filter(({ share }) => share >= 0.1)
      .map(({ letter, share }) => [letter, Math.max(1, Math.round(share))]);
    expect(counts).toEqual(Object.fromEntries(wanted));
  });

  test("are worth the square root of 13 over that percentage, at most 10", () => {
    const wanted = shares.map(({ letter, share }) => [
      letter,
      Math.min(10, Math.round(Math.sqrt(13 / share))),
    ]);
    expect(values).toEqual(Object.fromEntries(wanted));
  });
});

test("stay as they are, in order too, since stored matches are dealt from them", () => {
  expect(createHash("sha256").update(JSON.stringify(TILES)).digest("hex")).toBe(
    "ff2ab794d53a1d44ce48656e7a13519d8d0355c041eef8a41200ef407b551058",
  );
});

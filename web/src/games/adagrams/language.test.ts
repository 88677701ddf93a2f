import { afterEach, expect, test } from "vitest";
import { spoken } from "#messages/spoken.ts";
import card from "./card.ts";
import { languageIn, makeQuery, parseHand } from "./tool/address.ts";

afterEach(() => void (spoken.language = "en"));

const opened = (query: string) => languageIn(new URLSearchParams(query));

test.each([
  ["en", {}],
  ["de", {}],
  ["pt", {}],
  ["fr", { language: "fr" }],
  ["es", { language: "es" }],
] as const)("a reader of %s starts with the options %j", (reader, options) => {
  spoken.language = reader;
  expect(card.localOptions()).toEqual(options);
});

test("the tool opens in the reader's language, unless a link has letters or names another", () => {
  spoken.language = "fr";
  expect(["", "letters=DOG", "language=es", "language=xx"].map(opened)).toEqual([
    "fr",
    "en",
    "es",
    "fr",
  ]);
  for (const language of ["en", "fr", "es"] as const) {
    for (const letters of ["", "AÑO"]) expect(opened(makeQuery(letters, language))).toBe(language);
  }
});

test("the tool reads a hand as its language's tiles", () => {
  expect(parseHand("ñ, á o", "es")).toEqual({ ok: true, value: ["Ñ", "A", "O"] });
  expect(parseHand("cœur", "fr")).toEqual({ ok: true, value: [..."COEUR"] });
  expect(parseHand("ñ", "en")).toMatchObject({ refusal: { code: "not-letters" } });
});

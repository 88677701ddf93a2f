import { describe, expect, test } from "vitest";
import { hasDefaultOptions, matchView, parseOptions, range, unwrap } from "#rules";
import { newMatch } from "#test/support/matches.ts";
import { loadDictionary } from "../dictionary.ts";
import { checkWord } from "../entry.ts";
import { adagrams, type View } from "../game.ts";
import { inTiles, type WordLanguage } from "./language.ts";
import { TILES } from "./tiles.ts";

const handIn = (language: WordLanguage, seed: number) =>
  (matchView(newMatch("adagrams", 1, { language }, seed), 0) as View).hand;

describe("the option", () => {
  test("is not written for English, even when it is asked for", () => {
    const asked = newMatch("adagrams", 2, { language: "en" });
    expect(asked).toStrictEqual(newMatch("adagrams", 2));
    expect(JSON.stringify(asked.options)).toBe('{"rounds":3,"dictionary":true,"scoring":"best"}');
  });

  test("is ranked only for English", () => {
    const ranked = ["en", "fr", "es"].filter((language) =>
      hasDefaultOptions("adagrams", { language }),
    );
    expect(ranked).toEqual(["en"]);
  });

  test("refuses a language that has no words", () => {
    expect(parseOptions("adagrams", { language: "de" })).toMatchObject({
      refusal: { code: "bad-option", detail: 'The language is "en", "fr" or "es".' },
    });
  });

  test.each(["fr", "es"] as const)("deals every tile of %s, and no other", (language) => {
    const dealt = new Set(range(150).flatMap((seed) => handIn(language, seed)));
    expect(dealt).toEqual(new Set(Object.keys(TILES[language].counts)));
  });

  test("chooses the referee's words", async () => {
    const options = { rounds: 1, dictionary: true, language: "es" } as const;
    const words = await adagrams.wordsFor!(options, { type: "word", word: "AÑO" });
    expect([words!.has("AÑO"), words!.has("HOUSE")]).toEqual([true, false]);
  });

  test.each([
    ["fr", ["CA", "PAPI"], ["JUSQU", "QUELQU", "LORSQU", "QU", "ETC"]],
    ["es", ["PINGUINO", "ÑU", "PALTA", "GATITO"], ["ETC", "SRA"]],
  ])("has the words that a child knows in %s, and no scraps", async (language, known, scraps) => {
    const words = await adagrams.wordsFor!({ dictionary: true, language });
    expect([...known, ...scraps].filter((word) => words.has(word))).toEqual(known);
  });
});

describe("typing", () => {
  test.each([
    ["fr", "Été", "ETE"],
    ["fr", "garçon", "GARCON"],
    ["fr", "Œuf cœur", "OEUF COEUR"],
    ["fr", "curriculæ", "CURRICULAE"],
    ["fr", "nai\u0308ve", "NAIVE"],
    ["fr", "cañon", "CANON"],
    ["es", "ñu Ñu n\u0303u N\u0303u", "ÑU ÑU ÑU ÑU"],
    ["es", "pingüino cañón", "PINGUINO CAÑON"],
    ["es", "ａñｏ", "AÑO"],
    ["en", "ｄｏｇ", "DOG"],
    ["en", "café", "CAFé"],
    ["fr", "straße", "STRAßE"],
  ] as const)("in %s, %s is %s", (language, typed, tiles) => {
    expect(inTiles(typed, language)).toBe(tiles);
  });

  test("Ñ is a tile of its own, which N can't stand in for", async () => {
    const words = await loadDictionary("es");
    const play = (word: string, hand: string) => checkWord(word, [...hand], [], words, "es");
    expect(unwrap(play("niño", "NIÑO"))).toEqual({ word: "NIÑO", score: 11 });
    expect(play("niño", "NINO")).toMatchObject({ refusal: { detail: "The hand has no Ñ." } });
    expect(play("ni-ño", "NIÑO")).toMatchObject({
      refusal: { detail: 'A word has only the letters A to Z and Ñ, not "-".' },
    });
    expect(words.spell([..."ÑAO"]).map(({ word }) => word)).toContain("AÑO");
  });
});

describe("the words", () => {
  async function gradesOf(language: WordLanguage, words: string) {
    const dictionary = await loadDictionary(language);
    const grade = (word: string) =>
      dictionary.spell([...word]).find((entry) => entry.word === word)?.familiarity ?? "none";
    return Object.fromEntries(words.split(" ").map((word) => [word, grade(word)]));
  }

  test.each([
    ["fr", "everyday", "MAISON COEUR ETE GARCON MANGER BANDE"],
    ["fr", "common", "ECUREUIL PAPILLONS CERISIER"],
    ["fr", "uncommon", "MANGEASSE"],
    ["fr", "coarse", "MERDE EMMERDAIT PUTES ENCULONS CONNARDS BAISERONS FOUTAIT SALOPES"],
    ["fr", "none", "NEGRE NEGRESSES PEDES BOUGNOULES YOUPINE KM ETC HTTP ALLEMAGNE"],
    ["es", "everyday", "CASA NIÑO CORAZON MAÑANA MAMA ANILLO"],
    ["es", "common", "ELEFANTE SEMAFORO BUHO"],
    ["es", "uncommon", "CANTAREIS"],
    ["es", "coarse", "MIERDAS JODIERON GOLFAS FOLLABAN COÑO CABRONES CAGUEN GILIPOLLAS"],
    ["es", "none", "MARICON MARICONES SUDACAS BOLLERAS KM ETC LONDRES COMERLO"],
  ] as const)("of %s that are %s", async (language, grade, words) => {
    const wanted = Object.fromEntries(words.split(" ").map((word) => [word, grade]));
    expect(await gradesOf(language, words)).toEqual(wanted);
  });

  test.each([
    ["fr", "JACK HENRY BABY GIRL JAPON"],
    ["es", "JAMES HENRY YORK GREEN CLAUDIA"],
  ] as const)("of %s are not made common by a name or by English", async (language, words) => {
    const grades = Object.values(await gradesOf(language, words));
    expect(grades.filter((grade) => grade === "everyday" || grade === "common")).toEqual([]);
  });
});

import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packWords } from "./dictionary-packing.ts";
import { dictionaryOf, FAMILIARITIES, loadDictionary } from "./dictionary.ts";
import { missingLetter } from "./letters.ts";

const dictionary = await loadDictionary();
const everything = dictionary.spell(Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ".repeat(10)));
const held = (words: string) => words.split(" ").filter((word) => dictionary.has(word));

describe("the dictionary", () => {
  test("holds about 194,000 words of 2 to 10 capitals", () => {
    expect(dictionary.size).toBeGreaterThan(193_000);
    expect(dictionary.size).toBeLessThan(195_000);
    expect(everything).toHaveLength(dictionary.size);
    expect(everything.filter(({ word }) => !/^[A-Z]{2,10}$/.test(word))).toEqual([]);
  });

  test.each([
    ["modern words", "INTERNET EMAIL SELFIE BRICK EXIT"],
    ["the words of today", "ZEN OK EW BESTIE MATCHA BROMANCE EMOJIS VLOGGED UNMUTING SRIRACHA"],
    ["both spellings", "COLOUR COLOR REALISE REALIZE CENTRE CENTER"],
    ["words without their accents", "CAFE NAIVE"],
    ["two-letter words", "QI ZA OX AA"],
    ["words that merely contain a slur", "RACCOON SPICE SNIGGER JEWEL SQUAWK TAIGA ABOUT JAPE"],
    ["plain names for people, and innocent senses", "LESBIAN GAY QUEER CRACKER DIKE"],
  ])("has %s", (_, words) => {
    expect(held(words)).toEqual(words.split(" "));
  });

  test.each([
    ["abbreviations", "KG KM CF PP VS CS MS AEQ CSCH DKL"],
    ["single letters, long words and beginnings", "A I  DICTIONARIES ELEPHAN"],
    ["words but those in capitals", "dog Dog D0G STRAßE"],
    ["slurs", "NIGGER KIKE SPIC WOP FAGGOT PAKI WETBACK TRANNY GOOK DAGO RETARD"],
    [
      "inflections of slurs",
      "NIGGERS KIKES DAGOES DARKIES TRANNIES JEWED GYPPED SPAZZING FAGGIEST",
    ],
  ])("has no %s", (_, words) => {
    expect(held(words)).toEqual([]);
  });

  test("has every word of the first release, and knows which it has added", () => {
    const first = everything.map(({ word }) => word).filter((word) => !dictionary.added.has(word));
    expect(createHash("sha256").update(first.join(" ")).digest("hex")).toBe(
      "77facad0b6062f1547d1c7dccbced6abb1047928f6be2fab9029f9b396010e42",
    );
  });

  test.each([
    ["everyday", "HOUSE THEY BUTTER"],
    ["common", "COBRA ONLINE WEBSITE SELFIE SUSHI PAWN ZEN"],
    ["uncommon", "HAYED YEET"],
    ["rare", "CRWTH WRAWLING FIQHS"],
    ["coarse", "SHIT FUCKED WANKERS TITS RAPING MIDGET NAZIS"],
  ])("knows which words are %s", (familiarity, words) => {
    const graded = everything.filter((it) => it.familiarity === familiarity).map((it) => it.word);
    expect(words.split(" ").filter((word) => !graded.includes(word))).toEqual([]);
  });

  // Par, the bots' words and so the scores of stored dailies all rest on these grades.
  test("grades every word as it always has", () => {
    const grades = everything.map(({ word, familiarity }) => `${word} ${familiarity}`);
    expect(createHash("sha256").update(grades.join("\n")).digest("hex")).toBe(
      "48ebab52a5ccf7e52d9dfa8fc752f8e726df777ea127f466e7e1b5a169f1bd59",
    );
  });

  test("is unpacked once", async () => {
    expect(await loadDictionary()).toBe(dictionary);
  });
});

describe("packing", () => {
  test("shares each word's beginning with the word before", () => {
    const words = [
      { word: "DOGMA", familiarity: "common", hasMeaning: true },
      { word: "DOG", familiarity: "everyday", hasMeaning: true },
      { word: "DOH", familiarity: "rare", hasMeaning: false },
      { word: "DOIT", familiarity: "rare", hasMeaning: true },
    ] as const;
    expect(packWords(words)).toBe("0DOG!3MA+2H2IT*");
  });

  test("any list comes back whole, and a hand spells just the words that it holds", () => {
    const word = fc.stringMatching(/^[ABZ]{1,10}$/);
    const familiarity = fc.constantFrom(...FAMILIARITIES);
    const entry = fc.record({ word, familiarity, hasMeaning: fc.boolean() });
    const entries = fc.array(entry, { maxLength: 40 });
    const property = fc.property(entries, word, (listed, hand) => {
      const words = new Map(listed.map((it) => [it.word, it]));
      const packed = dictionaryOf(packWords([...words.values()]));
      expect(packed.size).toBe(words.size);
      for (const it of [hand, ...words.keys()]) expect(packed.has(it)).toBe(words.has(it));
      const spelt = [...words.keys()].filter((it) => !missingLetter(it, [...hand])).sort();
      expect(packed.spell([...hand])).toEqual(spelt.map((it) => words.get(it)));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

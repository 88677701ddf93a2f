import { describe, expect, test } from "vitest";
import { matchView, range, type Adagrams } from "#rules";
import { loadDictionary } from "#rules/adagrams/dictionary.ts";
import { newMatch } from "#test/support/matches.ts";
import { readBuiltIn } from "./built-in-meanings.ts";
import { load } from "./index.ts";
import { MEANING_FILES } from "./meaning-files.ts";
import { define } from "./meanings.ts";

const engine = await load();
const files = await Promise.all(range(MEANING_FILES).map(readBuiltIn));
const sensesOf = (word: string) => define(word, async (file) => files[file]!);

test.each([
  ["COBRA", null, "noun", "snake"],
  ["MATCHA", null, "noun", "green tea"],
  ["HIS", null, "pronoun", "belonging to him"],
  ["HOPING", "HOPE", "verb", "want"],
  ["HOPPING", "HOP", "verb", "jump"],
  ["TRAVELLED", "TRAVEL", "verb", "journey"],
  ["VLOGGED", "VLOG", "verb", "videos"],
  ["BIGGEST", "BIG", "adjective", "size"],
  ["WENT", "GO", "verb", "move"],
  ["GOES", "GO", "verb", "move"],
  ["MICE", "MOUSE", "noun", "rodent"],
])("%s is explained first by %s, as a %s", async (word, base, part, text) => {
  expect((await sensesOf(word))[0]).toEqual({ base, part, text: expect.stringContaining(text) });
});

test.each([
  ["KITE", "flown"],
  ["JUNGLE", "forest"],
  ["VAN", "vehicle"],
  ["TIGER", "cat"],
  ["OTTER", "animal"],
  ["PLUM", "fruit"],
  ["STAMINA", "strength"],
  ["BED", "sleep"],
  ["SEED", "plant"],
  ["GOODS", "sold"],
])("%s opens with its own ordinary sense", async (word, text) => {
  expect((await sensesOf(word))[0]).toEqual({
    base: null,
    part: "noun",
    text: expect.stringContaining(text),
  });
});

test.each([
  ["ABOUT", "preposition"],
  ["NOBODY", "pronoun"],
  ["THOUGH", "conjunction"],
  ["WOW", "interjection"],
])("%s is first a %s", async (word, part) => {
  expect((await sensesOf(word))[0]?.part).toBe(part);
});

describe("the forms of a word", () => {
  const basesOf = async (word: string) => [...new Set((await sensesOf(word)).map((it) => it.base))];
  const textsOf = async (word: string) => (await sensesOf(word)).map(({ text }) => text);

  test.each("PASS OWNER AS BUS STAMINA BED SEED FEED NEWS SING DIVE LIVER SPECIES".split(" "))(
    "do not take in %s",
    async (word) => expect(await basesOf(word)).toEqual([null]),
  );

  test.each(["WINNED", "CATCHED", "CHILDS", "STEMED"])("are never invented: %s", async (word) => {
    expect(await sensesOf(word)).toEqual([]);
  });

  test.each([
    ["LEAVES", "LEAF", "LEAVE"],
    ["SAW", null, "SEE"],
    ["GROUND", null, "GRIND"],
    ["SINGED", "SINGE"],
    ["SUITES", "SUITE"],
    ["WON", "WIN"],
  ])("explain %s in order", async (word, ...bases) => {
    expect(await basesOf(word)).toEqual(bases);
  });

  test("have the senses that suit them, in their base's order", async () => {
    expect(await textsOf("BOOKS")).toEqual(await textsOf("BOOK"));
    expect((await sensesOf("MANS")).map(({ part }) => part)).toEqual(["verb"]);
    expect(await textsOf("LAIN")).toEqual([expect.stringContaining("horizontal")]);
    expect(await textsOf("TOUGHS")).toEqual([expect.stringContaining("someone")]);
  });
});

test.each([
  ["DOG", /woman/],
  ["PIGS", /police|person/],
  ["FAIRY", /homosexual/],
  ["POT", /marijuana/],
  ["SKUNKS", /marijuana|person/],
  ["BUTTERBALL", /rotund/],
])("%s has other senses, so shows no insult or drug slang", async (word, slang) => {
  const senses = await sensesOf(word);
  expect(senses).not.toEqual([]);
  expect(senses.filter(({ text, label }) => label ?? slang.test(text))).toEqual([]);
});

test.each([
  ["NITWIT", "insult"],
  ["FRUMPS", "insult"],
  ["AIRHEAD", "insult"],
  ["SPLIFF", "drug"],
  ["SKAG", "drug"],
])("%s has no other sense, so is labelled as %s", async (word, label) => {
  expect((await sensesOf(word)).map((sense) => sense.label)).toEqual([label]);
});

test.each(["FIQHS", "LONDON", "cobra", "", "__proto__", "É"])("%j has no meaning", async (word) => {
  expect(await sensesOf(word)).toEqual([]);
});

test("the dictionary knows which words are on file, and every common word is", async () => {
  const all = (await loadDictionary()).spell(Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ".repeat(10)));
  const lacking = all.filter(({ hasMeaning }) => !hasMeaning);
  expect(lacking.filter((it) => ["everyday", "common"].includes(it.familiarity))).toEqual([]);
  expect(all.flatMap(({ word, hasMeaning }) => (hasMeaning ? word : [])).join()).toBe(
    files
      .flatMap((file) => Object.keys(file))
      .sort()
      .join(),
  );
});

test("every word on file shows one to four senses, its own first, and no label beside a plain one", async () => {
  const words = files.flatMap((file) => Object.keys(file));
  const broken = [];
  for (const word of words) {
    const senses = await sensesOf(word);
    const isOwnLate = senses.some(({ base }, at) => !base && senses[at - 1]?.base);
    const isMixed = new Set(senses.map(({ label }) => !label)).size > 1;
    if (senses.length === 0 || senses.length > 4 || isOwnLate || isMixed) broken.push(word);
  }
  expect(words.length).toBeGreaterThan(80_000);
  expect(broken).toEqual([]);
});

test("in 2,000 hands, par and the curiosity have a meaning, and no word on offer is coarse", async () => {
  const dictionary = await loadDictionary();
  let handsWithCoarseWords = 0;
  for (const seed of range(2000)) {
    const { hand } = matchView(newMatch("adagrams", 1, {}, seed), 0) as Adagrams.View;
    const coarse = dictionary.spell(hand).filter(({ familiarity }) => familiarity === "coarse");
    const offered = engine.wordsIn(hand).map(({ word }) => word);
    expect(coarse.filter(({ word }) => offered.includes(word))).toEqual([]);
    if (coarse.length > 0) handsWithCoarseWords++;
    const { par, curiosity } = engine.appraise(hand);
    for (const it of [par, curiosity]) {
      if (it) expect(await sensesOf(it.word), it.word).not.toEqual([]);
    }
  }
  expect(handsWithCoarseWords).toBeGreaterThan(500);
});

import { expect, test } from "vitest";
import { loadDictionary } from "#rules/adagrams/dictionary.ts";
import { chosenSenses, parseChoices } from "./chosen-senses.ts";
import { ownWords } from "./own-words.ts";
import { readingsOf } from "./readings.ts";
import { senseFinder } from "./sense-codes.ts";
import { wordNetLemmas } from "./wordnet.ts";

const entries = (await loadDictionary()).spell(Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ".repeat(10)));
const words = new Set(entries.map(({ word }) => word.toLowerCase()));
const wordNet = wordNetLemmas();
const own = [...ownWords("plain.txt"), ...ownWords("today.txt")];
const findSense = senseFinder(wordNet, own);
const parse = (...lines: string[]) => parseChoices("k", lines, words, findSense);

test("every common word with more than one sense of its own has a choice", () => {
  const chosen = chosenSenses(words, findSense);
  const common = entries
    .filter(({ familiarity }) => familiarity === "everyday" || familiarity === "common")
    .map(({ word }) => word.toLowerCase());
  const readings = readingsOf(new Set(common), wordNet, own);
  const sensesOf = (word: string) =>
    (readings.get(word) ?? []).flatMap((base) => (base.word === word ? base.senses : []));
  const ambiguous = common.filter((word) => sensesOf(word).length > 1);
  expect(ambiguous.length).toBeGreaterThan(10_000);
  expect(ambiguous.filter((word) => !chosen.has(word))).toEqual([]);
});

test("a choice names WordNet's senses, or gives our own", () => {
  expect(Object.fromEntries(parse("kite: n3 | noun a fool !insult", "kept: -"))).toMatchObject({
    kite: [
      { part: "noun", text: expect.stringContaining("plaything") },
      { part: "noun", text: "a fool", label: "insult" },
    ],
    kept: [],
  });
});

test.each([
  ["kite n3", "it must be a word, a colon and a list"],
  ["kite: n99", "kite has no sense n99"],
  ["kite: n3 n4", '"n3 n4" is neither a code nor a part of speech and a meaning'],
  ["kite: n3 |", '"" is neither a code nor a part of speech and a meaning'],
  ["kite: n3 | n3", "a sense is given twice"],
  ["kite: n1 | n2 | n3 | n4 | v1", "at most 4 senses are shown"],
  ["kite: noun a toy !rude", '"rude" is no label'],
  ["kitx: noun a toy", "kitx is not in the dictionary"],
  ["dog: n1", "dog belongs in another file"],
  ["king: n2", "king has a line already"],
])("the build refuses %j", (line, reason) => {
  expect(() => parse("king: n1", line)).toThrow(
    `senses/k.txt has a bad line, "${line}": ${reason}.`,
  );
});

// The senses that a word shows, the expected one first, from `words/senses/`. An item of a line is a
// code (see `sense-codes.ts`), or a part of speech and our own words, which may end in a label:
//
//   kite: n3 | n4 | v3
//   numpty: noun a foolish person !insult
//   won: -                                     (it is explained only as a form of another word)
import { PARTS, SENSES_SHOWN, type Part } from "#engines/adagrams/meaning-files.ts";
import { labelNamed } from "./labels.ts";
import { itemsByWord, linesOf } from "./own-words.ts";
import { SENSE_CODE, type FindSense } from "./sense-codes.ts";
import type { Sense } from "./wordnet.ts";

export type Chosen = ReadonlyMap<string, readonly Sense[]>;

const INITIALS = Array.from("abcdefghijklmnopqrstuvwxyz");

export function chosenSenses(words: ReadonlySet<string>, findSense: FindSense): Chosen {
  return new Map(
    INITIALS.flatMap((initial) => [
      ...parseChoices(initial, linesOf(`senses/${initial}.txt`), words, findSense),
    ]),
  );
}

export function parseChoices(
  initial: string,
  lines: readonly string[],
  words: ReadonlySet<string>,
  findSense: FindSense,
): Chosen {
  return itemsByWord(`senses/${initial}.txt`, lines, (word, items) => {
    if (!word.startsWith(initial)) throw new Error(`${word} belongs in another file`);
    if (!words.has(word)) throw new Error(`${word} is not in the dictionary`);
    if (items.length > SENSES_SHOWN) throw new Error(`at most ${SENSES_SHOWN} senses are shown`);
    if (new Set(items).size < items.length) throw new Error("a sense is given twice");
    return items.map((item) => (SENSE_CODE.test(item) ? findSense(word, item) : written(item)));
  });
}

function written(item: string): Sense {
  const [, part = "", text = "", label] = /^(\w+) (.+?)(?: !(\w+))?$/.exec(item) ?? [];
  if (!Object.hasOwn(PARTS, part)) {
    throw new Error(`"${item}" is neither a code nor a part of speech and a meaning`);
  }
  return { part: part as Part, text, ...(label && { label: labelNamed(label) }) };
}

// Which words a word is truly a form of. A line of `words/forms.txt` settles it for one word, in
// order: `leaves: leaf noun | leave verb`. A code for the part, as in `lain: lie v2`, names one sense.
import type { Chosen } from "./chosen-senses.ts";
import { isMisspelt, regularForms } from "./inflections.ts";
import { itemsByWord, linesOf, ownList } from "./own-words.ts";
import type { Base, Readings } from "./readings.ts";
import { SENSE_CODE, type FindSense } from "./sense-codes.ts";

export interface Form extends Omit<Base, "uses"> {
  /** Whether it has just these senses, whichever its base shows. */
  readonly isNarrowed?: boolean;
}

export type Forms = ReadonlyMap<string, readonly Form[]>;

export function trueForms(
  words: ReadonlySet<string>,
  readings: Readings,
  chosen: Chosen,
  findSense: FindSense,
): Forms {
  const isInvented = inventedTest();
  const forms = new Map<string, Form[]>();
  const add = (word: string, base: Form): void => {
    if (word === base.word || !words.has(word) || isInvented(word, base)) return;
    const known = forms.get(word) ?? [];
    if (known.some((it) => it.word === base.word && it.part === base.part)) return;
    forms.set(word, [...known, base]);
  };
  for (const [word, bases] of readings) for (const base of bases) add(word, base);
  const listed = listedForms(words, readings, findSense);
  // A sense that we wrote may be the word's only one as a noun or verb.
  for (const [word, senses] of chosen) {
    const known = [...(readings.get(word) ?? []), ...(listed.get(word) ?? [])];
    for (const { part } of senses.filter((it) => it.part === "noun" || it.part === "verb")) {
      if (known.some((base) => base.part === part)) continue;
      for (const form of regularForms(word, part)) add(form, { word, part, senses: [] });
    }
  }
  return new Map([...forms, ...listed]);
}

/** Tells what only a rule would take for a form: SEED of SEE, MANS as a plural, SUITES of SUIT. */
function inventedTest(): (word: string, base: Form) => boolean {
  const verbs = new Set(ownList("irregular-verbs.txt"));
  const nouns = new Set(ownList("irregular-nouns.txt"));
  return (word, { word: base, part }) => {
    if (!regularForms(base, part).includes(word)) return isMisspelt(word, base);
    if (part === "noun") return nouns.has(base);
    return part === "verb" && verbs.has(base) && word.endsWith("ed");
  };
}

function listedForms(words: ReadonlySet<string>, readings: Readings, findSense: FindSense): Forms {
  return itemsByWord("forms.txt", linesOf("forms.txt"), (word, items) => {
    if (!words.has(word)) throw new Error(`${word} is not in the dictionary`);
    return items.map((item): Form => {
      const [, base = "", kind = ""] = /^(\S+) (\S+)$/.exec(item) ?? [];
      if (SENSE_CODE.test(kind)) {
        const sense = findSense(base, kind);
        return { word: base, part: sense.part, senses: [sense], isNarrowed: true };
      }
      const found = readings.get(base)?.find((it) => it.word === base && it.part === kind);
      if (!found) throw new Error(`"${item}" is not a word and one of its parts of speech`);
      return found;
    });
  });
}

// What each word may be, going by its spelling alone. Familiarity rests on this, and stored daily
// scores on familiarity, so a false reading is put right in `forms.ts`, and never here.
import lemmatize from "wink-lemmatizer";
import type { Part } from "#engines/adagrams/meaning-files.ts";
import { regularForms } from "./inflections.ts";
import type { OwnWord } from "./own-words.ts";
import type { Lemma } from "./wordnet.ts";

/** A word as one part of speech, from WordNet or our own lists. */
export type Base = Pick<Lemma, "word" | "part" | "senses" | "uses">;

/** For each word: itself as each part of speech, and the words of which it looks like a form. */
export type Readings = ReadonlyMap<string, readonly Base[]>;

const INFLECTED_PARTS = ["noun", "verb", "adj"] as const;

/** The most used reading comes first, and ours before WordNet's. */
export function readingsOf(
  words: ReadonlySet<string>,
  wordNet: readonly Lemma[],
  own: readonly OwnWord[],
): Readings {
  // WordNet has no such parts of speech, and would explain HIS by HI and AT by a Laotian coin.
  const closed = new Set(own.filter(({ part }) => !isOpen(part)).map(({ word }) => word));
  const bases = new Map<string, Base>(
    [
      ...wordNet.filter(({ word }) => words.has(word) && !closed.has(word)),
      ...own.map((it) => ({
        ...it,
        senses: [{ part: it.part, text: it.text }],
        uses: Number.MAX_SAFE_INTEGER,
      })),
    ].map((base) => [`${base.word} ${base.part}`, base]),
  );

  const found = new Map<string, Base[]>();
  const add = (word: string, base: Base): void => {
    const isWanted = words.has(word) && (word === base.word || !closed.has(word));
    if (isWanted) found.set(word, [...(found.get(word) ?? []), base]);
  };
  for (const base of bases.values()) add(base.word, base);
  for (const base of bases.values()) {
    for (const form of regularForms(base.word, base.part)) {
      // OWNER is no comparative of OWN.
      if (base.part !== "adj" || !isNounFirst(form, bases)) add(form, base);
    }
  }
  for (const word of words) {
    const isExplained = found.has(word);
    for (const part of INFLECTED_PARTS) {
      if (found.get(word)?.some((base) => base.part === part && base.word !== word)) continue;
      if (part === "adj" && isNounFirst(word, bases)) continue;
      const base = bases.get(`${irregularBase(word, part)} ${part}`);
      // The lemmatizer would make PASS the plural of PAS.
      const isGuess = isExplained && word.slice(0, -1) === base?.word;
      if (base && base.word !== word && !isGuess) add(word, base);
    }
  }
  for (const readings of found.values()) readings.sort((a, b) => b.uses - a.uses);
  return found;
}

/** Knows WENT and MICE, but takes HOPING for a form of HOP: so try the regular forms first. */
function irregularBase(word: string, part: "noun" | "verb" | "adj"): string {
  return lemmatize[part === "adj" ? "adjective" : part](word);
}

function isOpen(part: Part): boolean {
  return ["noun", "verb", "adj", "adv"].includes(part);
}

function isNounFirst(word: string, bases: ReadonlyMap<string, Base>): boolean {
  return bases.has(`${word} noun`) && !bases.has(`${word} adj`);
}

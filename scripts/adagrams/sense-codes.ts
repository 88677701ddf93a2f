// Our lists name a sense by a code. `n3` is a word's third as a noun in WordNet, and so with v, a and
// r (adverb). `o1` is its first in `plain.txt` and `today.txt`.
import type { OwnWord } from "./own-words.ts";
import type { Lemma, Sense } from "./wordnet.ts";

export const SENSE_CODE = /^[nvaro]\d+$/;

/** Throws if the word has no such sense. */
export type FindSense = (word: string, code: string) => Sense;

export function senseFinder(wordNet: readonly Lemma[], own: readonly OwnWord[] = []): FindSense {
  const senses = new Map<string, Sense[]>();
  for (const { word, part, text } of own) {
    const earlier = senses.get(word) ?? [];
    senses.set(word, [...earlier, { part, text, code: `o${earlier.length + 1}` }]);
  }
  for (const lemma of wordNet) {
    senses.set(lemma.word, [...(senses.get(lemma.word) ?? []), ...lemma.senses]);
  }
  return (word, code) => {
    const sense = senses.get(word)?.find((it) => it.code === code);
    if (!sense) throw new Error(`${word} has no sense ${code}`);
    return sense;
  };
}

// How the meanings are filed. The build writes the files, and a page fetches the few that it needs.

export const PARTS = {
  noun: "noun",
  verb: "verb",
  adj: "adjective",
  adv: "adverb",
  aux: "verb",
  conj: "conjunction",
  det: "determiner",
  int: "interjection",
  prep: "preposition",
  pron: "pronoun",
} as const;

export type Part = keyof typeof PARTS;

/** A sense with a label is on file only for a word that has no other. */
export const LABELS = ["insult", "drug", "vulgar"] as const;

export type Label = (typeof LABELS)[number];

export interface OwnSense {
  readonly part: Part;
  readonly text: string;
  readonly label?: Label;
}

/** Says that a word is a form of `base`, and has its senses as this part of speech. */
interface Form {
  readonly part: Part;
  readonly base: string;
}

/** A form carries its sense with it where that is not what its base shows. */
export type StoredSense = OwnSense | Form | (Form & OwnSense);

export const SENSES_SHOWN = 4;

/** By word, in capitals. */
export type MeaningFile = Readonly<Partial<Record<string, readonly StoredSense[]>>>;

export const MEANING_FILES = 251;

/** By the first four capitals, so that an inflection is mostly filed with its base. */
export function fileOf(word: string): number {
  return parseInt(word.slice(0, 4), 36) % MEANING_FILES;
}

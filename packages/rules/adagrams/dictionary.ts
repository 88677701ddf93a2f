import type { WordList } from "../game.ts";
import { entryOf, FAMILIARITIES, LETTER_CODES, unpackWords } from "./dictionary-packing.ts";
import type { DictionaryEntry, Familiarity, Trie } from "./dictionary-packing.ts";
import type { WordLanguage } from "./languages/language.ts";

export { FAMILIARITIES, LETTER_CODES, type DictionaryEntry, type Familiarity };

export interface Dictionary extends WordList {
  readonly language: WordLanguage;
  readonly size: number;
  /** The words of our own lists, which edition 1 of the daily's score leaves out. */
  readonly added: ReadonlySet<string>;
  /** Every word that these capitals can spell, each used once at most, in alphabetical order. */
  spell(letters: readonly string[]): DictionaryEntry[];
}

interface Packed {
  readonly PACKED_WORDS: string;
  readonly ADDED_WORDS?: string;
}

const LISTS: Readonly<Record<WordLanguage, () => Promise<Packed>>> = {
  en: () => import("./dictionary.generated.ts"),
  fr: () => import("./languages/words.fr.generated.ts"),
  es: () => import("./languages/words.es.generated.ts"),
};

const loaded: Partial<Record<WordLanguage, Dictionary>> = {};

/** A language's words are fetched on first use, and kept. A failed fetch is tried again. */
export async function loadDictionary(language: WordLanguage = "en"): Promise<Dictionary> {
  const { PACKED_WORDS, ADDED_WORDS } = await LISTS[language]();
  return (loaded[language] ??= dictionaryOf(PACKED_WORDS, ADDED_WORDS?.split(" "), language));
}

/** For work that can't wait, once `loadDictionary` has finished. */
export function loadedDictionary(language: WordLanguage): Dictionary {
  const dictionary = loaded[language];
  if (!dictionary) throw new Error(`The words of "${language}" have not been loaded.`);
  return dictionary;
}

export function dictionaryOf(
  packed: string,
  added: readonly string[] = [],
  language: WordLanguage = "en",
): Dictionary {
  const trie = unpackWords(packed);
  return {
    language,
    size: trie.words,
    added: new Set(added),
    has: (word) => holds(trie, word),
    spell: (letters) => spell(trie, letters),
  };
}

function holds({ letters, grades, ends }: Trie, word: string): boolean {
  let node = 0;
  for (let at = 0; at < word.length; at++) {
    const end = ends[node] ?? 0;
    node++;
    while (node < end && letters[node] !== word.charCodeAt(at)) node = ends[node] ?? end;
    if (node === end) return false;
  }
  return grades[node] !== 0;
}

function spell({ letters, grades, ends }: Trie, hand: readonly string[]): DictionaryEntry[] {
  const held = new Uint8Array(LETTER_CODES);
  for (const code of hand.map((letter) => letter.charCodeAt(0))) held[code] = (held[code] ?? 0) + 1;

  const found: DictionaryEntry[] = [];
  const extend = (parent: number, prefix: string): void => {
    const end = ends[parent] ?? 0;
    for (let node = parent + 1; node < end; node = ends[node] ?? end) {
      const code = letters[node] ?? 0;
      const count = held[code];
      if (!count) continue;
      const word = prefix + String.fromCharCode(code);
      const grade = grades[node];
      if (grade) found.push(entryOf(word, grade));
      held[code] = count - 1;
      extend(node, word);
      held[code] = count;
    }
  };
  extend(0, "");
  return found;
}

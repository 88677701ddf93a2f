import type { WordList } from "../game.ts";
import { entryOf, FAMILIARITIES, unpackWords } from "./dictionary-packing.ts";
import type { DictionaryEntry, Familiarity, Trie } from "./dictionary-packing.ts";

export { FAMILIARITIES, type DictionaryEntry, type Familiarity };

export interface Dictionary extends WordList {
  readonly size: number;
  /** The words of our own lists, which edition 1 of the daily's score leaves out. */
  readonly added: ReadonlySet<string>;
  /** Every word that these capitals can spell, each used once at most, in alphabetical order. */
  spell(letters: readonly string[]): DictionaryEntry[];
}

let loaded: Dictionary | undefined;

/** The words are fetched on first use, and kept. A failed fetch is tried again. */
export async function loadDictionary(): Promise<Dictionary> {
  const { PACKED_WORDS, ADDED_WORDS } = await import("./dictionary.generated.ts");
  return (loaded ??= dictionaryOf(PACKED_WORDS, ADDED_WORDS.split(" ")));
}

export function dictionaryOf(packed: string, added: readonly string[] = []): Dictionary {
  const trie = unpackWords(packed);
  return {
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
  const held = new Uint8Array(128);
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

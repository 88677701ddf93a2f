// The dictionary travels as text: sorted words, each as the number of letters that it shares with
// the one before, the rest of its letters, and a mark unless it is rare and has no meaning.
// "0DOG!3MA+" is DOG, DOGMA.
// Its letters are a trie's nodes in depth-first order, so unpacking is one pass and makes no string.

/** How well known a word is, best known first. A coarse word may be played, but is never offered. */
export const FAMILIARITIES = ["everyday", "common", "uncommon", "rare", "coarse"] as const;

export type Familiarity = (typeof FAMILIARITIES)[number];

export interface DictionaryEntry {
  readonly word: string;
  readonly familiarity: Familiarity;
  /** Whether there is one on file, which can thus be told without loading the meanings. */
  readonly hasMeaning: boolean;
}

/** The size of a table by character code. Ñ is 209. */
export const LETTER_CODES = 256;

/** Node 0 is the root. A node's first child follows it, and its next sibling is at its `end`. */
export interface Trie {
  /** Character codes. */
  readonly letters: Uint8Array;
  /** For a node that ends a word, one more than the index of its mark; otherwise 0. */
  readonly grades: Uint8Array;
  readonly ends: Uint32Array;
  readonly words: number;
}

/** In the order of `FAMILIARITIES`: for words with a meaning, and then for those without. */
const MARKS = ["!", "+", "-", "*", "#", "(", ")", "%", "", "&"];
const UNMARKED = MARKS.indexOf("") + 1;
const ZERO = "0".charCodeAt(0);
const A = "A".charCodeAt(0);

/** The entry of a word whose last node has this grade. */
export function entryOf(word: string, grade: number): DictionaryEntry {
  const familiarity = FAMILIARITIES[(grade - 1) % FAMILIARITIES.length] ?? "rare";
  return { word, familiarity, hasMeaning: grade <= FAMILIARITIES.length };
}

function markOf({ familiarity, hasMeaning }: DictionaryEntry): string {
  return MARKS[FAMILIARITIES.indexOf(familiarity) + (hasMeaning ? 0 : FAMILIARITIES.length)] ?? "";
}

/** Takes different words of up to ten capitals. */
export function packWords(entries: readonly DictionaryEntry[]): string {
  let previous = "";
  let packed = "";
  for (const entry of entries.toSorted((a, b) => (a.word < b.word ? -1 : 1))) {
    const { word } = entry;
    let shared = 0;
    while (word[shared] === previous[shared]) shared++;
    packed += `${shared}${word.slice(shared)}${markOf(entry)}`;
    previous = word;
  }
  return packed;
}

export function unpackWords(packed: string): Trie {
  const letters = new Uint8Array(packed.length + 1);
  const grades = new Uint8Array(letters.length);
  const ends = new Uint32Array(letters.length);
  const path = new Uint32Array(11);
  let depth = 0;
  let nodes = 1;
  let words = 0;

  // A last "0" closes the last word.
  for (let at = 1; at <= packed.length; at++) {
    const code = at < packed.length ? packed.charCodeAt(at) : ZERO;
    if (code >= A) {
      letters[nodes] = code;
      path[++depth] = nodes++;
    } else if (code < ZERO) {
      grades[nodes - 1] = MARKS.indexOf(packed.charAt(at)) + 1;
    } else {
      grades[nodes - 1] ||= UNMARKED;
      words++;
      while (depth > code - ZERO) ends[path[depth--] ?? 0] = nodes;
    }
  }
  ends[0] = nodes;
  return { letters, grades, ends, words };
}

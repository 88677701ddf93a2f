import { sum } from "../lists.ts";
import { draw, type Random } from "../random.ts";
import { capitals } from "../text.ts";
import type { WordLanguage } from "./languages/language.ts";
import { TILES } from "./languages/tiles.ts";

export const HAND_SIZE = 10;
export const LONG_WORD = { from: 7, bonus: 8 } as const;

/** The English tiles. `TILES` has those of every language. */
export const { counts: LETTER_COUNTS, values: LETTER_VALUES } = TILES.en;

export interface ScoredWord {
  readonly word: string;
  readonly score: number;
}

/** Ten letters from a full pool, which is in alphabetical order. */
export function drawHand(random: Random, language: WordLanguage = "en"): string[] {
  const pool = Object.entries(TILES[language].counts).flatMap(([letter, count]) =>
    Array<string>(count).fill(letter),
  );
  return draw(pool, HAND_SIZE, random);
}

/** The first letter that the word needs more of than the hand holds. */
export function missingLetter(word: string, hand: readonly string[]): string | undefined {
  const left = hand.map(capitals);
  for (const letter of capitals(word)) {
    const index = left.indexOf(letter);
    if (index === -1) return letter;
    left.splice(index, 1);
  }
  return undefined;
}

export function tileValue(letter: string, language: WordLanguage): number {
  return TILES[language].values[letter] ?? 0;
}

/** With English tiles. It takes no language, so that it can be given to `map`. */
export function scoreWord(word: string): number {
  return scoreIn("en", word);
}

/** Takes a word without accents, as `inTiles` gives it. */
export function scoreIn(language: WordLanguage, word: string): number {
  const letters = Array.from(capitals(word));
  const isLong = letters.length >= LONG_WORD.from && letters.length <= HAND_SIZE;
  return sum(letters.map((letter) => tileValue(letter, language))) + (isLong ? LONG_WORD.bonus : 0);
}

/** Sorts the better word first: the higher score, then all ten letters, then the shorter. */
export function compareWords(a: ScoredWord, b: ScoredWord): number {
  return b.score - a.score || bulk(a) - bulk(b);
}

function bulk({ word }: ScoredWord): number {
  return word.length === HAND_SIZE ? -1 : word.length;
}

/** Among equals, the first listed. */
export function bestWord<Word extends ScoredWord>(words: readonly Word[]): Word | null {
  return words.toSorted(compareWords)[0] ?? null;
}

import { range } from "#rules";
import { FAMILIARITIES, LETTER_CODES } from "#rules/adagrams/dictionary.ts";
import type { Dictionary, Familiarity } from "#rules/adagrams/dictionary.ts";
import {
  compareWords,
  HAND_SIZE,
  hasMeanings,
  scoreWord,
  tileValue,
} from "#rules/adagrams/index.ts";
import type { ScoredWord, WordLanguage } from "#rules/adagrams/index.ts";

export interface FoundWord extends ScoredWord {
  readonly familiarity: Familiarity;
  readonly hasMeaning: boolean;
}

// The rules' scores as tables, since a hand can spell two thousand words.
const BY_LETTER: Partial<Record<WordLanguage, readonly number[]>> = {};
const BY_LENGTH = range(HAND_SIZE + 1).map((n) => scoreWord("A".repeat(n)) - n * scoreWord("A"));

function valuesByCode(language: WordLanguage): readonly number[] {
  return (BY_LETTER[language] ??= range(LETTER_CODES).map((code) =>
    tileValue(String.fromCharCode(code), language),
  ));
}

function quickScore(word: string, values: readonly number[]): number {
  let score = BY_LENGTH[word.length] ?? 0;
  for (let at = 0; at < word.length; at++) score += values[word.charCodeAt(at)] ?? 0;
  return score;
}

/** A hand's words but the coarse ones, best first. Among equals the better known comes first. */
export function wordsIn(dictionary: Dictionary, hand: readonly string[]): FoundWord[] {
  const values = valuesByCode(dictionary.language);
  return dictionary
    .spell(hand)
    .filter(({ familiarity }) => familiarity !== "coarse")
    .map(({ word, familiarity, hasMeaning }) => ({
      word,
      score: quickScore(word, values),
      familiarity,
      hasMeaning,
    }))
    .sort((a, b) => compareWords(a, b) || obscurity(a.familiarity) - obscurity(b.familiarity));
}

/** Whether a word is at least this well known. */
export function isKnown({ familiarity }: FoundWord, vocabulary: Familiarity): boolean {
  return obscurity(familiarity) <= obscurity(vocabulary);
}

export function isCommon(word: FoundWord): boolean {
  return isKnown(word, "common");
}

/** A word with no meaning to show, or in a language that has none, a rare one. */
export function isObscure(word: FoundWord, language: WordLanguage): boolean {
  return hasMeanings(language) ? !word.hasMeaning : !isKnown(word, "uncommon");
}

function obscurity(familiarity: Familiarity): number {
  return FAMILIARITIES.indexOf(familiarity);
}

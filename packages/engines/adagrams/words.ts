import { range } from "#rules";
import { FAMILIARITIES, type Dictionary, type Familiarity } from "#rules/adagrams/dictionary.ts";
import { compareWords, HAND_SIZE, scoreWord, type ScoredWord } from "#rules/adagrams/index.ts";

export interface FoundWord extends ScoredWord {
  readonly familiarity: Familiarity;
  readonly hasMeaning: boolean;
}

// The rules' scores as tables, since a hand can spell two thousand words.
const BY_LETTER = range(128).map((code) => scoreWord(String.fromCharCode(code)));
const BY_LENGTH = range(HAND_SIZE + 1).map((n) => scoreWord("A".repeat(n)) - n * scoreWord("A"));

function quickScore(word: string): number {
  let score = BY_LENGTH[word.length] ?? 0;
  for (let at = 0; at < word.length; at++) score += BY_LETTER[word.charCodeAt(at)] ?? 0;
  return score;
}

/** A hand's words but the coarse ones, best first. Among equals the better known comes first. */
export function wordsIn(dictionary: Dictionary, hand: readonly string[]): FoundWord[] {
  return dictionary
    .spell(hand)
    .filter(({ familiarity }) => familiarity !== "coarse")
    .map(({ word, familiarity, hasMeaning }) => ({
      word,
      score: quickScore(word),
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

function obscurity(familiarity: Familiarity): number {
  return FAMILIARITIES.indexOf(familiarity);
}

import type { WordList } from "../game.ts";
import { ok, type Result } from "../result.ts";
import { excerpt } from "../text.ts";
import { inTiles, strangerIn, type WordLanguage } from "./languages/language.ts";
import { missingLetter, scoreIn, type ScoredWord } from "./letters.ts";
import { refuse } from "./refusals.ts";

export const WORDS_PER_ROUND = 20;

/** Checks a word against a hand and what its seat has played; against `words` too, if given. */
export function checkWord(
  text: string,
  hand: readonly string[],
  played: readonly ScoredWord[],
  words?: WordList,
  language: WordLanguage = "en",
): Result<ScoredWord> {
  const word = inTiles(text.trim(), language);
  if (played.length >= WORDS_PER_ROUND) return refuse("too-many-words", { most: WORDS_PER_ROUND });
  if (word === "") return refuse("empty-word");

  const stranger = strangerIn(word, language);
  if (stranger !== undefined) return refuse("not-letters", { language, text: excerpt(stranger) });
  const letter = missingLetter(word, hand);
  if (letter !== undefined) {
    const held = hand.filter((tile) => tile === letter).length;
    return refuse("letter-not-in-hand", { letter, held });
  }
  if (played.some((earlier) => earlier.word === word)) return refuse("word-repeated", { word });
  if (words && !words.has(word)) return refuse("not-a-word", { word });
  return ok({ word, score: scoreIn(language, word) });
}

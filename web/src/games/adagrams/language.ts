import { isWordLanguage, languageOf } from "#rules/adagrams/languages/language.ts";
import type { LanguageOption, WordLanguage } from "#rules/adagrams/languages/language.ts";
import * as t from "#text/adagrams-board";
import { language } from "#text/language";

/** The reader's own language if there are words in it, and otherwise English. */
export function localLanguage(): WordLanguage {
  const own = language();
  return isWordLanguage(own) ? own : "en";
}

/** Says what language the words are in, unless it is the reader's. */
export function languageNote(options: LanguageOption): string | undefined {
  const words = languageOf(options);
  return words === language() ? undefined : t.wordsAre({ language: words });
}

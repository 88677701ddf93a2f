import { isWordLanguage, type WordLanguage } from "#rules/adagrams/languages/language.ts";
import { language } from "#text/language";

/** The reader's own language if there are words in it, and otherwise English. */
export function localLanguage(): WordLanguage {
  const own = language();
  return isWordLanguage(own) ? own : "en";
}

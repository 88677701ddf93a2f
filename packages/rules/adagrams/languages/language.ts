import { capitals } from "../../text.ts";

/** The languages of the words, which need not be the reader's. */
export const WORD_LANGUAGES = ["en", "fr", "es"] as const;

export type WordLanguage = (typeof WORD_LANGUAGES)[number];

export interface LanguageOption {
  /** Left out for English, so that an English match is written as it always was. */
  readonly language?: WordLanguage;
}

export function isWordLanguage(code: string | null): code is WordLanguage {
  return WORD_LANGUAGES.some((language) => language === code);
}

export function languageOf({ language = "en" }: LanguageOption = {}): WordLanguage {
  return language;
}

export function optionFor(language: WordLanguage = "en"): LanguageOption {
  return language === "en" ? {} : { language };
}

export function hasMeanings(language: WordLanguage): boolean {
  return language === "en";
}

/**
 * Text as tiles spell it: in capitals, and in French and Spanish without accents, though Spanish
 * keeps its Ñ. What no tile can show is left as it is, to be refused.
 */
export function inTiles(text: string, language: WordLanguage): string {
  const plain = capitals(text.normalize("NFKC"));
  if (language === "en") return plain;
  return plain.replace(/[À-ž]/g, (letter) => {
    if (language === "es" && /ñ/i.test(letter)) return "Ñ";
    if (/œ/i.test(letter)) return "OE";
    return /æ/i.test(letter) ? "AE" : capitals(letter.normalize("NFD").charAt(0));
  });
}

/** The first character that is no letter of the language. */
export function strangerIn(tiles: string, language: WordLanguage): string | undefined {
  return (language === "es" ? /[^A-ZÑ]/u : /[^A-Z]/u).exec(tiles)?.[0];
}

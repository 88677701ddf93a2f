import type { Result } from "#rules";
import { inTiles, isWordLanguage, optionFor } from "#rules/adagrams/languages/language.ts";
import { strangerIn, type WordLanguage } from "#rules/adagrams/languages/language.ts";
import { HAND_SIZE } from "#rules/adagrams/letters.ts";
import { ok, refuse } from "#rules/result.ts";
import { quote } from "#rules/text.ts";
import * as t from "#text/adagrams-tool";
import { localLanguage } from "../language.ts";

/** Up to ten letters, in either case, with or without spaces and commas between them. */
export function parseHand(text: string, language: WordLanguage = "en"): Result<string[]> {
  const tiles = inTiles(text, language).replace(/[\s,]/g, "");
  const stranger = strangerIn(tiles, language);
  if (stranger !== undefined) {
    return refuse("not-letters", t.notLetters({ language, quoted: quote(stranger) }));
  }
  return tiles.length > HAND_SIZE
    ? refuse("bad-position", t.tooMany({ count: tiles.length, most: HAND_SIZE }))
    : ok(Array.from(tiles));
}

/** Letters with no language are English, so that a link means the same to every reader. */
export function languageIn(query: Pick<URLSearchParams, "get">): WordLanguage {
  const named = query.get("language");
  if (isWordLanguage(named)) return named;
  return query.get("letters") ? "en" : localLanguage();
}

export function makeQuery(letters: string, language: WordLanguage): string {
  if (letters === "") return language === localLanguage() ? "" : `?language=${language}`;
  return `?${new URLSearchParams({ letters, ...optionFor(language) }).toString()}`;
}

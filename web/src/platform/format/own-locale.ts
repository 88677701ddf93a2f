import { language, locale } from "#text/language";

/** The site's language as the reader's own country writes it, if their browser says: `es-MX`. */
export function ownLocale(): string {
  const own = globalThis.navigator?.language;
  return own?.startsWith(language()) ? own : locale();
}

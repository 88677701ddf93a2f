import { addressIn } from "./addresses.ts";

/** The site's languages. Each has a catalogue in `packages/messages/catalogues`. */
export const LANGUAGES = {
  en: { name: "English", locale: "en-GB" },
  de: { name: "Deutsch", locale: "de" },
  es: { name: "Español", locale: "es" },
  fr: { name: "Français", locale: "fr" },
  pt: { name: "Português", locale: "pt-BR" },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as readonly Language[];

const PREFIX = new RegExp(`^/(${LANGUAGE_CODES.slice(1).join("|")})(?![^/?#])/?`);

/** The language that an address names. English is named by none. */
export function languageOf(path: string): Language {
  return (PREFIX.exec(path)?.[1] ?? "en") as Language;
}

/** `/daily`, for `/de/daily`. */
export function withoutLanguage(path: string): string {
  return path.replace(PREFIX, "/");
}

/** `/de/daily`, for `/daily` or `/fr/daily`. */
export function withLanguage(path: string, language: Language): string {
  return addressIn(language, withoutLanguage(path));
}

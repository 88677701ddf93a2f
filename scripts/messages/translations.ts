import { LANGUAGE_CODES, LANGUAGES, type Language } from "#api/languages.ts";
import { readPart, type Part } from "./catalogues.ts";
import { compile } from "./compile.ts";
import { signatureOf } from "./signature.ts";

/** One key of a part, as a function's source in each language. */
export interface Translated {
  readonly key: string;
  readonly signature: string;
  readonly sources: Readonly<Record<Language, string>>;
}

function inEach(source: (language: Language) => string): Record<Language, string> {
  const entries = LANGUAGE_CODES.map((language) => [language, source(language)]);
  return Object.fromEntries(entries) as Record<Language, string>;
}

/** The part that no catalogue holds. By it, code learns which language it is speaking. */
export const LANGUAGE_PART = "language";

export const LANGUAGE_TYPE = LANGUAGE_CODES.map((code) => `"${code}"`).join(" | ");

const ABOUT_LANGUAGE: readonly Translated[] = [
  {
    key: "language",
    signature: `() => ${LANGUAGE_TYPE}`,
    sources: inEach((language) => `()=>"${language}"`),
  },
  {
    key: "locale",
    signature: "() => string",
    sources: inEach((language) => `()=>"${LANGUAGES[language].locale}"`),
  },
];

/** How a translated part differs from the English one in its keys and their values. */
export function faultsIn(translation: Part, english: Part): string[] {
  const extra = [...translation.keys()].filter((key) => !english.has(key));
  const wrong = [...english].flatMap(([key, original]) => {
    const message = translation.get(key);
    if (!message) return [`"${key}" is missing.`];
    const [found, wanted] = [signatureOf(message), signatureOf(original)];
    return found === wanted ? [] : [`"${key}" is ${found}, and must be ${wanted}.`];
  });
  return [...wrong, ...extra.map((key) => `"${key}" is not in the English catalogue.`)];
}

/** Refuses a part that any language has wrong. */
export function translate(part: string): readonly Translated[] {
  if (part === LANGUAGE_PART) return ABOUT_LANGUAGE;
  const english = readPart("en", part);
  const parts = new Map(LANGUAGE_CODES.map((language) => [language, readPart(language, part)]));
  const faults = [...parts].flatMap(([language, translation]) =>
    faultsIn(translation, english).map((fault) => `In ${language}/${part}.json, ${fault}`),
  );
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return [...english].map(([key, message]) => ({
    key,
    signature: signatureOf(message),
    sources: inEach((language) =>
      compile(parts.get(language)?.get(key) ?? message, LANGUAGES[language].locale),
    ),
  }));
}

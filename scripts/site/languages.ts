// The site is bundled once, with a mark in place of each message. This then writes a copy of its
// scripts for each language, so that a page fetches its own words with the code that shows them.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { LANGUAGE_CODES, languageOf, type Language } from "#api/languages.ts";
import { partsOf } from "../messages/catalogues.ts";
import { LANGUAGE_PART, translate } from "../messages/translations.ts";
import { MARK, markOf } from "../messages/marks.ts";

/** Files' contents by their paths, which begin with `/`. */
type Files = ReadonlyMap<string, string>;
/** Each message's source, by its mark. */
type Messages = ReadonlyMap<string, string>;

/** Tried only at the start of a word, or a long table would be read again from each letter. */
const SCRIPT_NAME = /(?<![\w.-])[\w.-]+\.js\b/g;
const INLINE_SCRIPT = /<script>(.*?)<\/script>/gs;
/** What the service worker keeps, by the names that the bundler gave. */
const FILES_TO_KEEP = "/_app/files.json";
/** A word list that only one language's readers are likely to need. */
const ONLY_FOR = /\/only-(\w\w)\./;
const SERVICE_WORKER = "/service-worker.js";

export function writeLanguages(site: string): void {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).map(
    (file) => `/${file.replaceAll(sep, "/")}`,
  );
  const read = (wanted: RegExp): Files =>
    new Map(
      paths
        .filter((path) => wanted.test(path))
        .map((path) => [path, readFileSync(join(site, path), "utf8")]),
    );
  const write = (path: string, text: string): void => writeFileSync(join(site, path), text);
  const [scripts, pages] = [wordedAmong(read(/\.js$/)), read(/\.html$/)];
  const parts = [LANGUAGE_PART, ...partsOf("en")].map((part) => [part, translate(part)] as const);
  const toKeep = JSON.parse(readFileSync(join(site, FILES_TO_KEEP), "utf8")) as string[];
  for (const path of [...scripts.keys(), FILES_TO_KEEP]) rmSync(join(site, path));

  for (const language of LANGUAGE_CODES) {
    const messages: Messages = new Map(
      parts.flatMap(([part, all]) =>
        all.map(({ key, sources }) => [markOf(part, key), sources[language]]),
      ),
    );
    const rename = renamer(scripts, language, messages);
    for (const [path, code] of scripts) write(rename(path), worded(rename(code), messages));
    for (const [path, html] of pages) {
      if (languageOf(path.slice(0, -".html".length)) === language)
        write(path, renamedIn(html, rename));
    }
    const kept = toKeep.filter((path) => (ONLY_FOR.exec(path)?.[1] ?? language) === language);
    write(`/_app/files.${language}.json`, JSON.stringify(kept.map(rename)));
  }
}

/** The scripts that hold a message, and all that lead to them. The others serve every language. */
function wordedAmong(scripts: Files): Files {
  const worded = new Map([...scripts].filter(([, code]) => code.search(MARK) >= 0));
  const named = [...scripts].map(
    ([path, code]) => [path, code, new Set(code.match(SCRIPT_NAME))] as const,
  );
  // The loop also visits what it adds.
  for (const found of worded.keys()) {
    for (const [path, code, names] of named) if (names.has(basename(found))) worded.set(path, code);
  }
  return worded;
}

/** A script is kept for ever under its name, so the name changes with the catalogue too. */
function renamer(scripts: Files, language: Language, messages: Messages): (text: string) => string {
  const edition = hashOf([...messages.values()].join(), "hex").slice(0, 6);
  const suffixes = new Map(
    [...scripts.keys()].map((path) => [basename(path), `.${language}-${edition}`]),
  );
  // A browser looks for a worker's next release under the name that it has.
  suffixes.set(basename(SERVICE_WORKER), language === "en" ? "" : `.${language}`);
  return (text) =>
    text.replace(SCRIPT_NAME, (name) => `${name.slice(0, -3)}${suffixes.get(name) ?? ""}.js`);
}

function worded(code: string, messages: Messages): string {
  return code.replace(MARK, (_, mark: string, call?: string) => {
    const source = messages.get(mark);
    if (!source) throw new Error(`No catalogue has ${mark}. Run \`npm run bootstrap\`.`);
    // A message with no values is called at once, which leaves only its text.
    return call && source.startsWith("()=>") ? source.slice(4) : `(${source})${call ?? ""}`;
  });
}

/** The page's security policy holds a hash of the script that names the others. */
function renamedIn(html: string, rename: (text: string) => string): string {
  return [...html.matchAll(INLINE_SCRIPT)].reduce(
    (page, [, script = ""]) =>
      page.replace(hashOf(script, "base64"), hashOf(rename(script), "base64")),
    rename(html),
  );
}

function hashOf(text: string, encoding: "hex" | "base64"): string {
  return createHash("sha256").update(text).digest(encoding);
}

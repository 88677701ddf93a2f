// Reads the catalogues: a folder for each language, with a JSON file for each part of the site.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parse, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";

export type Message = readonly MessageFormatElement[];
export type Part = ReadonlyMap<string, Message>;

/** The variable names another folder, for a trial build. */
const CATALOGUES = process.env.PARLOUR_CATALOGUES
  ? pathToFileURL(`${process.env.PARLOUR_CATALOGUES}/`)
  : new URL("../../packages/messages/catalogues/", import.meta.url);

export function fileOf(language: string, part: string): URL {
  return new URL(`${language}/${part}.json`, CATALOGUES);
}

export function partsOf(language: string): string[] {
  const files = readdirSync(new URL(language, CATALOGUES));
  return files.filter((file) => file.endsWith(".json")).map((file) => file.slice(0, -5));
}

export function readPart(language: string, part: string): Part {
  const file = fileOf(language, part);
  if (!existsSync(file)) throw new Error(`The catalogue ${language} has no ${part}.json.`);
  const texts = saying(`${language}/${part}.json is not JSON`, () => {
    // Unlike `readFileSync`, this drops the byte order mark that some editors write.
    return JSON.parse(new TextDecoder().decode(readFileSync(file))) as Record<string, string>;
  });
  return new Map(
    Object.entries(texts).map(([key, text]) => [
      key,
      saying(`"${key}" in ${language}/${part}.json is not an ICU message`, () => parse(text)),
    ]),
  );
}

function saying<T>(fault: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${fault}: ${(cause as Error).message}`, { cause });
  }
}

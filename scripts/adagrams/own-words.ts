// Our own lists, in `words/`. A line of meanings is `WORD PART MEANING`, where PART may also be
// `mass`, a noun with no plural. A `?` before the word marks one that many people wouldn't know.
import { PARTS, type Part } from "#engines/adagrams/meaning-files.ts";
import { regularForms } from "./inflections.ts";
import { PLAYABLE, read } from "./sources.ts";

export interface OwnWord {
  readonly word: string;
  readonly part: Part;
  readonly text: string;
  /** The word and its inflections. */
  readonly forms: readonly string[];
  readonly isCommon: boolean;
}

export const OWN_LISTS = new URL("words/", import.meta.url);

export function linesOf(name: string): string[] {
  const lines = read(name, OWN_LISTS).split(/\r?\n/);
  return lines.filter((line) => line !== "" && !line.startsWith("#"));
}

export function ownList(name: string): string[] {
  return linesOf(name).flatMap((line) => line.split(" "));
}

/** Reads lines of `word: item | item`, or `word: -` for no items. An error names the line at fault. */
export function itemsByWord<Item>(
  name: string,
  lines: readonly string[],
  itemsOf: (word: string, items: readonly string[]) => Item[],
): Map<string, Item[]> {
  const found = new Map<string, Item[]>();
  for (const line of lines) {
    try {
      const [, word, rest] = /^([a-z]+): (\S.*)$/.exec(line) ?? [];
      if (!word || !rest) throw new Error("it must be a word, a colon and a list");
      if (found.has(word)) throw new Error(`${word} has a line already`);
      found.set(word, itemsOf(word, rest === "-" ? [] : rest.split("|").map((it) => it.trim())));
    } catch (cause) {
      throw new Error(`${name} has a bad line, "${line}": ${(cause as Error).message}.`, { cause });
    }
  }
  return found;
}

export function ownWords(name: string): OwnWord[] {
  return linesOf(name).map((line) => {
    const [, mark, word = "", kind, text = ""] = /^(\??)(\S+) (\S+) (.+)$/.exec(line) ?? [];
    const part = kind === "mass" ? "noun" : (kind as Part);
    if (!PLAYABLE.test(word) || !(part in PARTS))
      throw new Error(`${name} has a bad line: ${line}`);
    const inflected = kind === "noun" || kind === "verb" ? regularForms(word, part) : [];
    const forms = [word, ...inflected.filter((form) => PLAYABLE.test(form))];
    return { word, part, text, forms, isCommon: mark === "" };
  });
}

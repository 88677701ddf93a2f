import { packWords } from "#rules/adagrams/dictionary-packing.ts";
import { writeModule } from "../../generated-module.ts";
import { filesIn, SOURCES } from "../sources.ts";
import { gatherWords, OTHER_SOURCES, type OtherLanguage } from "./lexicon.ts";

const HERE = new URL(".", import.meta.url);
const RULES = new URL("../../../packages/rules/adagrams/", HERE);

/** A `/*!` comment keeps the notice in every bundle that holds the words. */
function wordsModule(language: OtherLanguage): string {
  const entries = [...gatherWords(language)].map(([word, familiarity]) => ({
    word,
    familiarity,
    hasMeaning: false,
  }));
  return [
    `/*! These words are from the npm package dictionary-${language}, and are subject to the Mozilla`,
    "Public License 2.0 (https://mozilla.org/MPL/2.0/). They are graded with data from",
    "OpenSubtitles, by way of OPUS (ODC-BY). NOTICES.md names the authors and the sources. */",
    `export const PACKED_WORDS: string = "${packWords(entries)}";\n`,
  ].join("\n");
}

export function buildWordLists(): void {
  for (const language of ["fr", "es"] as const) {
    const { spellings, subtitles } = OTHER_SOURCES[language];
    const inputs = [
      ...filesIn(HERE),
      ...filesIn(new URL(`${language}/`, HERE)),
      new URL("dictionary-packing.ts", RULES),
      new URL("languages/language.ts", RULES),
      ...[spellings, subtitles, SOURCES.naughty].map((folder) => new URL("package.json", folder)),
    ];
    const output = new URL(`languages/words.${language}.generated.ts`, RULES);
    writeModule(output, inputs, () => wordsModule(language));
  }
}

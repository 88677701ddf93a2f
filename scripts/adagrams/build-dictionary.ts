import { fileOf, MEANING_FILES, type StoredSense } from "#engines/adagrams/meaning-files.ts";
import { packWords } from "#rules/adagrams/dictionary-packing.ts";
import { range } from "#rules/lists.ts";
import { writeModule } from "../generated-module.ts";
import { gatherLexicon, type Lexicon } from "./lexicon.ts";
import { OWN_LISTS } from "./own-words.ts";
import { filesIn, read, SOURCES } from "./sources.ts";

const HERE = new URL(".", import.meta.url);
const RULES = new URL("../../packages/rules/adagrams/", HERE);
const ENGINE = new URL("../../packages/engines/adagrams/", HERE);

/** A `/*!` comment keeps a source's notice in every bundle that holds its words. */
function dictionaryModule({ words, added, meanings }: Lexicon): string {
  const notices = `word-list\n\n${read("license", SOURCES.wordList)}\nSCOWL\n\n${read("Copyright", SOURCES.scowl)}`;
  const packed = packWords(
    [...words].map(([word, familiarity]) => ({
      word: word.toUpperCase(),
      familiarity,
      hasMeaning: meanings.has(word),
    })),
  );
  return [
    `/*! ${notices}*/`,
    `export const PACKED_WORDS: string = "${packed}";`,
    `export const ADDED_WORDS: string = "${added.join(" ").toUpperCase()}";\n`,
  ].join("\n");
}

function meaningsModule({ meanings }: Lexicon): string {
  const files = range(MEANING_FILES).map((): Record<string, readonly StoredSense[]> => ({}));
  for (const [word, senses] of [...meanings].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const capitals = word.toUpperCase();
    Object.assign(files[fileOf(capitals)] ?? {}, { [capitals]: senses });
  }
  const texts = files.map((file) => `\`${JSON.stringify(file).replace(/[\\`$]/g, "\\$&")}\``);
  return [
    `/*! ${read("LICENSE", SOURCES.wordNet)}*/`,
    `export const MEANINGS: readonly string[] = [\n${texts.join(",\n")}\n];\n`,
  ].join("\n");
}

export function buildDictionary(): void {
  const inputs = [
    ...filesIn(HERE),
    ...filesIn(OWN_LISTS),
    ...filesIn(new URL("senses/", OWN_LISTS)),
    new URL("dictionary-packing.ts", RULES),
    new URL("../slurs.ts", RULES),
    new URL("meaning-files.ts", ENGINE),
    ...Object.values(SOURCES).map((folder) => new URL("package.json", folder)),
  ];
  let lexicon: Lexicon | undefined;
  const gathered = (): Lexicon => (lexicon ??= gatherLexicon());
  writeModule(new URL("dictionary.generated.ts", RULES), inputs, () =>
    dictionaryModule(gathered()),
  );
  writeModule(new URL("meanings.generated.ts", ENGINE), inputs, () => meaningsModule(gathered()));
}

// The French and Spanish words, and how well known each is.
import type { Familiarity } from "#rules/adagrams/dictionary-packing.ts";
import { inTiles, strangerIn, type WordLanguage } from "#rules/adagrams/languages/language.ts";
import { ownList } from "../own-words.ts";
import { read, SOURCES } from "../sources.ts";
import { familiesIn, type Family } from "./hunspell.ts";

export type OtherLanguage = Exclude<WordLanguage, "en">;

interface Source {
  readonly spellings: URL;
  readonly subtitles: URL;
  /** Whether the affixes of this flag make a word that may be played. */
  readonly makesWords: (flag: string) => boolean;
  /** A word in tiles is coarse if it holds one of these, whatever our lists say. */
  readonly coarseRoots: RegExp;
}

export const OTHER_SOURCES: Readonly<Record<OtherLanguage, Source>> = {
  fr: {
    spellings: new URL(".", import.meta.resolve("dictionary-fr")),
    subtitles: new URL(".", import.meta.resolve("@zxcvbn-ts/language-fr/package.json")),
    // Not elisions (L'EAU), nor the prefixes of units.
    makesWords: (flag) => !/^(.'|Q.|Si|U.)$/.test(flag),
    coarseRoots:
      /MERD|COUILL|MASTURB|PORNO|SODOM|^(BRANL|CLITOR|COCU|EJACUL|ENCUL|FOUT|NEGR|PEDERAS|PISS(?!ENL)|PUTA(?!TI)|SALOP(?!ETT)|VAGIN)/,
  },
  es: {
    spellings: new URL(".", import.meta.resolve("dictionary-es")),
    subtitles: new URL(".", import.meta.resolve("@zxcvbn-ts/language-es-es/package.json")),
    // Not pronouns joined to a verb (DÁMELO), which Spanish word games leave out.
    makesWords: (flag) => /[a-z]/i.test(flag),
    coarseRoots:
      /MIERD|COJON|GILIP|MASTURB|PORNO|SODOM|^(CAG|CHING|COÑ(?!AC)|EYACUL|FOLL(?!AJ|ET)|GUARR|JOD|MARIC[AO]|PENDEJ|PUT(?!R|ATIV)|VAGIN)/,
  },
};

/** How many of the subtitles' commonest words are everyday ones. */
const EVERYDAY = 5000;
const LONGEST = 10;

/** By word, in tiles. */
export function gatherWords(language: OtherLanguage): Map<string, Familiarity> {
  const { spellings, subtitles, makesWords, coarseRoots } = OTHER_SOURCES[language];
  const tiles = (word: string): string => inTiles(word, language);
  const own = (name: string): string[] => ownList(`../languages/${language}/${name}.txt`);
  const leftOut = new Set(own("left-out"));
  const added = own("added").map((stem) => ({ stem, forms: [stem] }));
  // By spelling, since ÇA is a word and CA is none.
  const families = [...familiesIn(spellings, makesWords), ...added].map(({ stem, forms }) => ({
    stem,
    forms: forms.filter((form) => !leftOut.has(form)),
  }));
  const inflected = (stems: readonly string[]): Set<string> => {
    const listed = new Set(stems);
    const forms = families.flatMap(({ stem, forms }) => (listed.has(stem) ? forms : []));
    // A feminine, such as GOLFA, is no stem, and so has no forms.
    return new Set([...stems, ...stems.map((stem) => `${stem}s`), ...forms].map(tiles));
  };

  const barred = inflected(own("slurs"));
  const naughty = JSON.parse(read(`${language}.json`, SOURCES.naughty)) as string[];
  const innocent = own("innocent");
  const flagged = naughty.map((word) => word.toLowerCase()).filter((it) => !innocent.includes(it));
  const coarse = inflected([...own("coarse"), ...flagged]);
  for (const word of innocent) coarse.delete(tiles(word));

  const names = new Set(own("names"));
  const said = JSON.parse(read("src/commonWords.json", subtitles)) as string[];
  const saidAsWords = said.filter((word) => !names.has(word));
  const words = new Map<string, Familiarity>();
  for (const [familiarity, spelt] of graded(families, saidAsWords)) {
    // Half of the forms are too long, and no word is shorter in tiles.
    for (const word of spelt.filter(({ length }) => length <= LONGEST).map(tiles)) {
      if (words.has(word) || barred.has(word) || !isPlayable(word, language)) continue;
      words.set(word, coarse.has(word) || coarseRoots.test(word) ? "coarse" : familiarity);
    }
  }
  return words;
}

function isPlayable(word: string, language: OtherLanguage): boolean {
  const fits = word.length >= 2 && word.length <= LONGEST;
  return fits && /[AEIOUY]/.test(word) && !strangerIn(word, language);
}

/** Best known first, and a word may come again in a later grade. `said` has the commonest first. */
function graded(families: readonly Family[], said: readonly string[]): [Familiarity, string[]][] {
  const isSaid = new Set(said);
  const isHeard = new Set<string>();
  const known: string[] = [];
  const unknown: string[] = [];
  for (const { forms } of families) {
    const saidForms = forms.filter((form) => isSaid.has(form));
    for (const form of saidForms) isHeard.add(form);
    (saidForms.length > 0 ? known : unknown).push(...forms);
  }
  const heard = said.filter((word) => isHeard.has(word));
  return [
    ["everyday", heard.slice(0, EVERYDAY)],
    ["common", heard.slice(EVERYDAY)],
    ["uncommon", known],
    ["rare", unknown],
  ];
}

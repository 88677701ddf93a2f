import type { Label, OwnSense, Part } from "#engines/adagrams/meaning-files.ts";
import { PLAYABLE, read, SOURCES } from "./sources.ts";

export interface Sense extends OwnSense {
  /** For one of WordNet's: n, v, a or r for its part of speech, and its number. */
  readonly code?: string;
}

/** A word's senses as one part of speech. */
export interface Lemma {
  readonly word: string;
  readonly part: Part;
  readonly senses: readonly Sense[];
  /** How often the word was met as this part of speech, in WordNet's tagged texts. */
  readonly uses: number;
  /** Whether its first sense is an obscenity or an insult to a group. */
  readonly isOffensive: boolean;
}

interface Entry {
  readonly order: number;
  readonly uses: number;
  /** Its synset's line in a data file. */
  readonly line: string;
}

/** By the digit in a sense's key. The fifth is an adjective that is filed under another. */
const PART_BY_TYPE = { 1: "noun", 2: "verb", 3: "adj", 4: "adv", 5: "adj" } as const;

/** Pointers to the usages "obscenity" and "ethnic slur", and glosses that say as much. */
const OFFENSIVE =
  /;u (07139048|06731706) |\|.*\b((obscene|vulgar|offensive|derogatory) (term|slang|name|word)|ethnic slur)/;

/** What WordNet itself says of a sense, by a pointer to a usage or in its gloss. */
const LABELLED: readonly (readonly [Label, RegExp])[] = [
  ["drug", /\|.*\bstreet names? for/],
  ["vulgar", /;u 07139048 n 0000|\|.*\b((obscene|vulgar) (term|slang|word)|slang for sexual)/],
  [
    "insult",
    /;u (06730109|06731706) n 0000|\|.*\b(derogatory|disparaging|insulting|offensive|pejorative) (term|slang|name|word)/,
  ],
];

export function wordNetLemmas(): Lemma[] {
  return [...sensesByLemma()].map(([key, unordered]) => {
    const [word, part] = key.split(" ") as [string, Part];
    const entries = unordered.toSorted((a, b) => a.order - b.order);
    const senses = entries.map(({ order, line }): Sense => {
      const [label] = LABELLED.find(([, pattern]) => pattern.test(line)) ?? [];
      const code = `${part === "adv" ? "r" : part.charAt(0)}${order}`;
      return { part, code, text: glossOf(line), ...(label && { label }) };
    });
    const uses = entries.reduce((total, entry) => total + entry.uses, 0);
    return { word, part, senses, uses, isOffensive: OFFENSIVE.test(entries[0]?.line ?? "") };
  });
}

function sensesByLemma(): Map<string, Entry[]> {
  const data = new Map(
    ["noun", "verb", "adj", "adv"].map((part) => [
      part,
      read(`dict/data.${part}`, SOURCES.wordNet),
    ]),
  );
  const senses = new Map<string, Entry[]>();
  const index = read("dict/index.sense", SOURCES.wordNet);
  for (const [, word = "", type, offset, order, uses] of index.matchAll(
    /^([a-z]+)%(\d)\S+ (\d+) (\d+) (\d+)/gm,
  )) {
    if (!PLAYABLE.test(word)) continue;
    const part = PART_BY_TYPE[Number(type) as keyof typeof PART_BY_TYPE];
    const file = data.get(part) ?? "";
    const line = file.slice(Number(offset), file.indexOf("\n", Number(offset)));
    // The index is in lower case, but a synset spells a name with its capital.
    if (!line.slice(0, line.indexOf("|")).split(/[ (]/).includes(word)) continue;
    const key = `${word} ${part}`;
    senses.set(key, [
      ...(senses.get(key) ?? []),
      { order: Number(order), uses: Number(uses), line },
    ]);
  }
  return senses;
}

const SHORT_GLOSS = 110;

/** Without its examples, and with only as many of its clauses as keep it short. */
function glossOf(line: string): string {
  const [gloss = ""] = line.slice(line.indexOf("|") + 1).split(/[;:,]? *(?:e\.g\.,? )?"/);
  const [first = "", ...rest] = gloss
    .replace(/`([^']*)'/g, "‘$1’")
    .replace(/\b(or|of|the|a|and) \1\b/g, "$1")
    .split(/;(?![^(]*\))/)
    .map((clause) => clause.trim())
    .filter((clause) => clause !== "" && !clause.startsWith("-"));
  const fitting = rest.filter(
    (_, at) => [first, ...rest.slice(0, at + 1)].join("; ").length <= SHORT_GLOSS,
  );
  return [first, ...fitting].join("; ");
}

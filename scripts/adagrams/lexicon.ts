import type { Familiarity } from "#rules/adagrams/dictionary-packing.ts";
import { chosenSenses } from "./chosen-senses.ts";
import { coarseTest } from "./coarse.ts";
import { familiarityOf } from "./familiarity.ts";
import { trueForms } from "./forms.ts";
import { labelled } from "./labels.ts";
import { meaningsOf, type Meanings } from "./meanings.ts";
import { ownWords } from "./own-words.ts";
import { readingsOf } from "./readings.ts";
import { SLURS } from "#rules/slurs.ts";
import { senseFinder } from "./sense-codes.ts";
import { listedWords, scowlLevels, spokenCounts } from "./sources.ts";
import { wordNetLemmas } from "./wordnet.ts";

/** In lower case. */
export interface Lexicon {
  readonly words: ReadonlyMap<string, Familiarity>;
  /** Those that come from our own lists alone. */
  readonly added: readonly string[];
  readonly meanings: Meanings;
}

/** For a word that SCOWL alone has: KG, AEQ, CSCH. */
function isAbbreviation(word: string, level: number): boolean {
  return word.length <= (level < 70 ? 2 : 3) || !/[aeiouy]/.test(word);
}

export function gatherLexicon(): Lexicon {
  const levels = scowlLevels();
  const packaged = listedWords();
  for (const [word, level] of levels) if (!isAbbreviation(word, level)) packaged.add(word);

  const today = ownWords("today.txt");
  const own = [...ownWords("plain.txt"), ...today];
  const accepted = new Set([...packaged, ...own.flatMap(({ forms }) => forms)]);
  for (const slur of SLURS) accepted.delete(slur);

  const wordNet = labelled(wordNetLemmas());
  const readings = readingsOf(accepted, wordNet, own);
  const findSense = senseFinder(wordNet, own);
  const chosen = chosenSenses(accepted, findSense);
  const meanings = meaningsOf(readings, chosen, trueForms(accepted, readings, chosen, findSense));
  const isCoarse = coarseTest(wordNet);
  const spoken = spokenCounts();
  const gradedByUs = new Map(
    today.flatMap(({ forms, isCommon }) =>
      forms.map((form) => [form, isCommon ? "common" : "uncommon"] as const),
    ),
  );
  const grade = (word: string): Familiarity => {
    if (isCoarse(word)) return "coarse";
    const level = levels.get(word) ?? Infinity;
    const bases = (readings.get(word) ?? []).map((base) => base.word);
    const found = familiarityOf({ word, level, bases }, spoken);
    return found === "everyday" || found === "common" ? found : (gradedByUs.get(word) ?? found);
  };
  return {
    words: new Map([...accepted].map((word) => [word, grade(word)])),
    added: [...accepted].filter((word) => !packaged.has(word)).sort(),
    meanings,
  };
}

import type { OwnSense, StoredSense } from "#engines/adagrams/meaning-files.ts";
import type { Chosen } from "./chosen-senses.ts";
import type { Form, Forms } from "./forms.ts";
import type { Readings } from "./readings.ts";
import type { Sense } from "./wordnet.ts";

export type Meanings = ReadonlyMap<string, readonly StoredSense[]>;

/** Senses that a word has as its own, or as a form of another. */
interface Source {
  readonly form?: Form;
  readonly senses: readonly Sense[];
}

/** For each part of speech of a word whose senses nobody chose. */
const SENSES_KEPT = 2;

/** The senses of each word that has any: its own, and then those that it has as a form. */
export function meaningsOf(readings: Readings, chosen: Chosen, forms: Forms): Meanings {
  const ownSenses = (word: string): readonly Sense[] =>
    plainIfAny(
      chosen.get(word) ??
        (readings.get(word) ?? [])
          .filter((base) => base.word === word)
          .flatMap(({ senses }) => plainIfAny(senses).slice(0, SENSES_KEPT)),
    );
  const inherited = (form: Form): readonly Sense[] =>
    form.isNarrowed ? form.senses : ownSenses(form.word).filter(({ part }) => part === form.part);

  function sourcesOf(word: string): Source[] {
    const bases = forms.get(word) ?? [];
    const usual = [
      { senses: ownSenses(word) },
      ...bases.map((form) => ({ form, senses: inherited(form) })),
    ].filter(({ senses }) => senses.length > 0);
    // Where the base shows no sense as this part of speech, WordNet's first stands in.
    const spare = bases.map((form) => ({ form, senses: plainIfAny(form.senses).slice(0, 1) }));
    const sources = usual.length > 0 ? usual : spare;
    const plain = sources.filter(({ senses }) => senses.every(isPlain));
    return plain.length > 0 ? plain : sources;
  }

  const words = new Set([...readings.keys(), ...chosen.keys(), ...forms.keys()]);
  const sources = new Map([...words].map((word) => [word, sourcesOf(word)]));

  function stored({ form, senses }: Source): StoredSense[] {
    if (!form) return senses.map(withoutCode);
    const base = form.word.toUpperCase();
    const ofBase = sources.get(form.word)?.find((source) => !source.form)?.senses ?? [];
    const isOnFile = !form.isNarrowed && ofBase.some(({ part }) => part === form.part);
    return isOnFile
      ? [{ part: form.part, base }]
      : senses.map((sense) => ({ ...withoutCode(sense), base }));
  }

  return new Map(
    [...sources]
      .map(([word, found]) => [word, found.flatMap(stored)] as const)
      .filter(([, senses]) => senses.length > 0),
  );
}

function isPlain({ label }: Sense): boolean {
  return label === undefined;
}

function plainIfAny(senses: readonly Sense[]): readonly Sense[] {
  return senses.some(isPlain) ? senses.filter(isPlain) : senses;
}

function withoutCode({ part, text, label }: Sense): OwnSense {
  return { part, text, ...(label && { label }) };
}

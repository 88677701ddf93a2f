import { fileOf, PARTS, SENSES_SHOWN } from "./meaning-files.ts";
import type { Label, MeaningFile, OwnSense, StoredSense } from "./meaning-files.ts";

export interface Sense {
  /** "noun", "verb", "adjective"… */
  readonly part: string;
  /** The word of which this is a form, if it is one: GO for WENT. */
  readonly base: string | null;
  readonly text: string;
  readonly label?: Label;
}

export type ReadFile = (file: number) => Promise<MeaningFile>;

/** The chief senses of a word in capitals, the expected one first. None if it has no meaning on file. */
export async function define(word: string, read: ReadFile): Promise<Sense[]> {
  if (!/^[A-Z]+$/.test(word)) return [];
  const onFile = async (it: string): Promise<readonly StoredSense[]> =>
    (await read(fileOf(it)))[it] ?? [];

  const stored = await onFile(word);
  const groups: Sense[][] = [];
  for (const base of new Set(stored.map(baseOf))) {
    const entries = stored.filter((entry) => baseOf(entry) === base);
    const parts = entries.filter((entry) => !hasText(entry)).map(({ part }) => part);
    const ofBase = base !== null && parts.length > 0 ? await onFile(base) : [];
    const inherited = ofBase.filter((it) => baseOf(it) === null && parts.includes(it.part));
    groups.push([...entries, ...inherited].filter(hasText).map((it) => shown(it, base)));
  }
  return fewOf(groups);
}

function baseOf(entry: StoredSense): string | null {
  return "base" in entry ? entry.base : null;
}

function hasText(entry: StoredSense): entry is OwnSense {
  return "text" in entry;
}

function shown({ part, text, label }: OwnSense, base: string | null): Sense {
  return { part: PARTS[part], base, text, ...(label && { label }) };
}

/** Keeps a place for each group, so that the senses of SAW leave room for SEE. */
function fewOf(groups: readonly (readonly Sense[])[]): Sense[] {
  const kept: Sense[] = [];
  for (const [at, group] of groups.entries()) {
    const room = SENSES_SHOWN - kept.length - (groups.length - at - 1);
    const unsaid = group.filter(({ text }) => kept.every((sense) => sense.text !== text));
    kept.push(...unsaid.slice(0, Math.max(room, 1)));
  }
  return kept.slice(0, SENSES_SHOWN);
}

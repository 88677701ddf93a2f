// Insults and slang that WordNet doesn't mark. A line of `words/labels.txt` is `dog: n2 insult | n4 insult`.
import { LABELS, type Label } from "#engines/adagrams/meaning-files.ts";
import { itemsByWord, linesOf } from "./own-words.ts";
import { senseFinder } from "./sense-codes.ts";
import type { Lemma } from "./wordnet.ts";

export function labelNamed(name: string): Label {
  if (!LABELS.some((label) => label === name)) throw new Error(`"${name}" is no label`);
  return name as Label;
}

export function labelled(wordNet: readonly Lemma[]): Lemma[] {
  const findSense = senseFinder(wordNet);
  const listed = itemsByWord("labels.txt", linesOf("labels.txt"), (word, items) =>
    items.map((item) => {
      const [code = "", ...name] = item.split(" ");
      return [findSense(word, code), labelNamed(name.join(" "))] as const;
    }),
  );
  const labels = new Map([...listed.values()].flat());
  return wordNet.map((lemma) => ({
    ...lemma,
    senses: lemma.senses.map((sense) => {
      const label = labels.get(sense);
      return label ? { ...sense, label } : sense;
    }),
  }));
}

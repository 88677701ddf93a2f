// Renaming the colours or reordering the places turns a strategy into one that is just as good.
// So where such a change leaves the possible codes as they were, only one guess of each family
// needs to be tried.
import { range } from "#rules";
import type { Code, CodeSpace } from "./codes.ts";

/** Gives the first guess of each family. */
export type GuessLister = (codes: readonly Code[]) => Code[];

function permutations(items: readonly number[]): number[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((item, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

export function createGuessLister({ length, colours, size }: CodeSpace): GuessLister {
  /** Each code as the sum of what its letters become, which is built up a place at a time. */
  function tabulate(change: (letter: number, place: number) => number): Uint16Array {
    const table = new Uint16Array(size);
    for (let place = 0, known = 1; place < length; place++, known *= colours) {
      for (let letter = colours - 1; letter >= 0; letter--) {
        const worth = change(letter, place);
        for (let rest = 0; rest < known; rest++) {
          table[letter * known + rest] = (table[rest] ?? 0) + worth;
        }
      }
    }
    return table;
  }
  const weights = range(length).map((place) => colours ** place);
  const reorderings = permutations(weights).map((to) => tabulate((it, at) => it * (to[at] ?? 0)));
  const renamings = permutations(range(colours)).map((to) =>
    tabulate((it, at) => (to[it] ?? 0) * (weights[at] ?? 0)),
  );

  return (codes) => {
    const isPossible = new Uint8Array(size);
    for (const code of codes) isPossible[code] = 1;
    const symmetries: (readonly [Uint16Array, Uint16Array])[] = [];
    for (const rename of renamings) {
      for (const reorder of reorderings) {
        let at = 0;
        while (at < codes.length && isPossible[rename[reorder[codes[at] ?? 0] ?? 0] ?? 0]) at++;
        if (at === codes.length) symmetries.push([rename, reorder]);
      }
    }
    const isCovered = new Uint8Array(size);
    return range(size).filter((guess) => {
      if (isCovered[guess]) return false;
      for (const [rename, reorder] of symmetries) isCovered[rename[reorder[guess] ?? 0] ?? 0] = 1;
      return true;
    });
  };
}

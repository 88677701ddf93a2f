// Renaming the colours or reordering the places turns a strategy into one that is just as good.
// So where such a change leaves the possible codes as they were, only one guess of each family
// needs to be tried.
import { range } from "#rules";
import { tabulate, type Code, type CodeSpace } from "./codes.ts";

/** Gives the first guess of each family. */
export type GuessLister = (codes: readonly Code[]) => Code[];

function permutations(items: readonly number[]): number[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((item, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

export function createGuessLister(space: CodeSpace): GuessLister {
  const { length, colours, size } = space;
  const weights = range(length).map((place) => colours ** (length - 1 - place));
  const reorderings = permutations(weights).map((to) =>
    tabulate(space, (it, at) => it * (to[at] ?? 0)),
  );
  const renamings = permutations(range(colours)).map((to) =>
    tabulate(space, (it, at) => (to[it] ?? 0) * (weights[at] ?? 0)),
  );

  return (codes) => {
    const isPossible = new Uint8Array(size);
    for (const code of codes) isPossible[code] = 1;
    const symmetries: (readonly [Int32Array, Int32Array])[] = [];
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

// Stored matches are dealt and scored by these tables, so they must never change. The French and
// Spanish follow from those languages' common words, by the method in `tiles.test.ts`.
import type { WordLanguage } from "./language.ts";

type ByLetter = Readonly<Record<string, number>>;

interface TileSet {
  /** How many the bag holds, in the order in which it is filled. */
  readonly counts: ByLetter;
  readonly values: ByLetter;
}

// prettier-ignore
export const TILES: Readonly<Record<WordLanguage, TileSet>> = {
  en: {
    counts: {
      A: 9, B: 2, C: 2, D: 4, E: 12, F: 2, G: 3, H: 2, I: 9, J: 1, K: 1, L: 4, M: 2,
      N: 6, O: 8, P: 2, Q: 1, R: 6, S: 4, T: 6, U: 4, V: 2, W: 2, X: 1, Y: 2, Z: 1,
    },
    values: {
      A: 1, B: 3, C: 3, D: 2, E: 1, F: 4, G: 2, H: 4, I: 1, J: 8, K: 5, L: 1, M: 3,
      N: 1, O: 1, P: 3, Q: 10, R: 1, S: 1, T: 1, U: 1, V: 4, W: 4, X: 8, Y: 4, Z: 10,
    },
  },
  fr: {
    counts: {
      A: 8, B: 1, C: 4, D: 2, E: 17, F: 1, G: 2, H: 1, I: 8, J: 1, L: 4, M: 3, N: 7,
      O: 6, P: 3, Q: 1, R: 9, S: 8, T: 7, U: 5, V: 2, X: 1, Y: 1, Z: 1,
    },
    values: {
      A: 1, B: 3, C: 2, D: 2, E: 1, F: 3, G: 3, H: 3, I: 1, J: 7, K: 10, L: 2, M: 2,
      N: 1, O: 2, P: 2, Q: 5, R: 1, S: 1, T: 1, U: 2, V: 3, W: 10, X: 6, Y: 6, Z: 5,
    },
  },
  es: {
    counts: {
      A: 14, B: 2, C: 5, D: 5, E: 11, F: 1, G: 2, H: 1, I: 8, J: 1, L: 4, M: 3, N: 6,
      Ñ: 1, O: 9, P: 3, Q: 1, R: 9, S: 8, T: 5, U: 3, V: 1, X: 1, Y: 1, Z: 1,
    },
    values: {
      A: 1, B: 3, C: 2, D: 2, E: 1, F: 4, G: 3, H: 4, I: 1, J: 5, K: 10, L: 2, M: 2,
      N: 1, Ñ: 8, O: 1, P: 2, Q: 6, R: 1, S: 1, T: 2, U: 2, V: 3, W: 10, X: 8, Y: 9, Z: 5,
    },
  },
};

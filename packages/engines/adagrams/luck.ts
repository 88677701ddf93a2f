import type { WordLanguage } from "#rules/adagrams/index.ts";
import { luckOf } from "../luck.ts";

/** How many of 10,000 random hands had each par, from 0 up. */
// prettier-ignore
const HANDS_BY_PAR: Readonly<Record<WordLanguage, readonly number[]>> = {
  en: [
    22, 0, 0, 1, 25, 51, 135, 210, 403, 562, 634, 691, 607, 544, 414, 514, 531, 643, 903, 839, 731,
    538, 394, 243, 166, 93, 50, 30, 15, 4, 2, 4, 0, 0, 1,
  ],
  fr: [
    0, 0, 0, 1, 10, 37, 162, 330, 560, 719, 485, 413, 288, 196, 95, 117, 524, 1103, 1541, 1447, 818,
    510, 338, 175, 82, 34, 12, 1, 2,
  ],
  es: [
    0, 0, 0, 17, 41, 104, 139, 259, 467, 551, 407, 390, 304, 301, 252, 179, 385, 887, 1429, 1421,
    1129, 532, 296, 223, 145, 85, 32, 17, 3, 3, 2,
  ],
};

/** Where these hands' pars, added up, rank among as many random hands. */
export function luckIn(pars: readonly number[], language: WordLanguage): number | null {
  const outcomes = HANDS_BY_PAR[language].map((weight, value) => ({ value, weight }));
  return luckOf(
    pars.map((actual) => ({ outcomes, actual })),
    1,
  );
}

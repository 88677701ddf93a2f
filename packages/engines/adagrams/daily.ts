import { itemAt, sum, type Seat } from "#rules";
import type { Dictionary } from "#rules/adagrams/dictionary.ts";
import { scoreWord, type View } from "#rules/adagrams/index.ts";
import type { DailyDeal } from "../engine.ts";
import { parAmong, pointsOf, shareOfPar } from "./par.ts";
import { wordsIn } from "./words.ts";

export const DAILY_DEAL: DailyDeal = { options: { rounds: 3, dictionary: true }, bots: [null] };

/** Edition 1 was scored against the best word of all. */
export const DAILY_EDITION = 2;

/** The hands of the finished rounds, and of one that was cut short. */
export function handsDealt({ past, hand, round }: View): (readonly string[])[] {
  return [...past.map((each) => each.hand), hand].slice(0, round);
}

/** A hand never dealt counts as the mean of those that were, so resigning gains nothing. */
export function scoreDaily(
  dictionary: Dictionary,
  view: View,
  seat: Seat,
  edition = DAILY_EDITION,
): number {
  const targets = handsDealt(view).map((hand) =>
    edition === 1
      ? firstEditionTarget(dictionary, hand)
      : pointsOf(parAmong(wordsIn(dictionary, hand))),
  );
  return shareOfPar(itemAt(view.totals, seat) * targets.length, sum(targets) * view.options.rounds);
}

/** The best word of the dictionary as it then was, coarse or not. */
function firstEditionTarget(dictionary: Dictionary, hand: readonly string[]): number {
  const words = dictionary.spell(hand).filter(({ word }) => !dictionary.added.has(word));
  return Math.max(0, ...words.map(({ word }) => scoreWord(word)));
}

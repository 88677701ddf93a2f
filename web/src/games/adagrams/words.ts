import { LONG_WORD_TIP, roundVerdict } from "#messages/adagrams.ts";
import type { Seat } from "#rules";
import type { View } from "#rules/adagrams/game.ts";
import { bestWord } from "#rules/adagrams/letters.ts";
import { plural } from "#rules/text.ts";
import { nameOf, sentences, speaker } from "../common/seats.ts";
import type { Position, Summary } from "../game-ui.ts";

export function hasBegun({ words, done }: View, seat: Seat | null): boolean {
  return words.length > 0 || done[seat ?? -1] === true;
}

export function tipFor(view: View, letters: readonly string[]): string | null {
  if (letters.length > 0) return null;
  return view.words.length === 0
    ? `Spell the highest-scoring word you can. ${LONG_WORD_TIP}`
    : "Only your best word counts. Try for a better one, or choose Done.";
}

export function narrate(before: View, after: Position<View>): string {
  const { view, names } = after;
  const closed = view.past.at(-1);
  if (closed && view.past.length > before.past.length) {
    return roundVerdict(closed, view.past.length, names, view.options);
  }
  const finished = view.done.findIndex((isDone, seat) => isDone && !before.done[seat]);
  if (finished !== -1) return `${nameOf(after, finished)} is done.`;

  const latest = view.words.at(-1);
  if (!latest || before.words.some(({ word }) => word === latest.word)) return "";
  return sentences(
    `${speaker(after, after.seat ?? 0)}${latest.word}, ${plural(latest.score, "point")}.`,
    view.words.length > 1 && bestWord(view.words) === latest && "Best so far.",
  );
}

export function summary({ view, seat, names }: Position<View>): Summary {
  const best = bestWord(view.past.flatMap(({ winner }) => winner ?? []));
  if (!best) return { text: "No word scored." };
  const whose = `${nameOf({ names }, best.seat)}’s`;
  const word = `${best.word}, for ${plural(best.score, "point")}`;
  const text =
    names.length > 1
      ? `The best word played was ${whose} ${word}.`
      : `${seat === null ? whose : "Your"} best word was ${word}.`;
  return { text, words: [best.word] };
}

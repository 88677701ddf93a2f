import type { Seat } from "#rules";
import type { Options, Round, View } from "#rules/adagrams/game.ts";
import { bestWord, LONG_WORD } from "#rules/adagrams/letters.ts";
import { plural } from "#rules/text.ts";
import { nameOf, sentences, speaker } from "../common/seats.ts";
import type { Position } from "../game-ui.ts";

export function verdict(
  { winner }: Round,
  number: number,
  names: readonly string[],
  { scoring }: Options,
): string {
  if (!winner) return `Nobody scores in round ${number}`;
  const points = plural(winner.score, "point");
  if (names.length === 1) return `${points} in round ${number}`;
  const feat = scoring === "everyone" ? "tops" : "wins";
  return `${nameOf({ names }, winner.seat)} ${feat} round\u00a0${number} with ${points}`;
}

export function hasBegun({ words, done }: View, seat: Seat | null): boolean {
  return words.length > 0 || done[seat ?? -1] === true;
}

export function tipFor(view: View, letters: readonly string[]): string | null {
  if (letters.length > 0) return null;
  return view.words.length === 0
    ? `Spell the highest-scoring word you can. ${LONG_WORD.from} letters or more earn ${LONG_WORD.bonus} extra.`
    : "Only your best word counts. Try for a better one, or choose Done.";
}

export function narrate(before: View, after: Position<View>): string {
  const { view, names } = after;
  const closed = view.past.at(-1);
  if (closed && view.past.length > before.past.length) {
    const word = closed.winner ? `: ${closed.winner.word}` : "";
    return `${verdict(closed, view.past.length, names, view.options)}${word}.`;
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

export function summary({ view, seat, names }: Position<View>): string {
  const best = bestWord(view.past.flatMap(({ winner }) => winner ?? []));
  if (!best) return "No word scored.";
  const whose = `${nameOf({ names }, best.seat)}’s`;
  const word = `${best.word}, for ${plural(best.score, "point")}`;
  if (names.length > 1) return `The best word played was ${whose} ${word}.`;
  return `${seat === null ? whose : "Your"} best word was ${word}.`;
}

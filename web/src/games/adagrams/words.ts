import { wordsToDefine } from "#engines/adagrams/par-wording.ts";
import { longWordTip, roundVerdict } from "#messages/adagrams.ts";
import type { Seat } from "#rules";
import type { View } from "#rules/adagrams/game.ts";
import { languageOf } from "#rules/adagrams/languages/language.ts";
import { bestWord } from "#rules/adagrams/letters.ts";
import * as t from "#text/adagrams-board";
import { nameOf, sentences } from "../common/seats.ts";
import type { Position, Summary } from "../game-ui.ts";

export function hasBegun({ words, done }: View, seat: Seat | null): boolean {
  return words.length > 0 || done[seat ?? -1] === true;
}

export function tipFor(view: View, letters: readonly string[]): string | null {
  if (letters.length > 0) return null;
  return view.words.length === 0 ? sentences(t.firstTip(), longWordTip()) : t.secondTip();
}

export function narrate(before: View, after: Position<View>): string {
  const { view, names } = after;
  const closed = view.past.at(-1);
  if (closed && view.past.length > before.past.length) {
    return roundVerdict(closed, view.past.length, names, view.options);
  }
  const finished = view.done.findIndex((isDone, seat) => isDone && !before.done[seat]);
  if (finished !== -1) return t.isDone({ name: nameOf(after, finished) });

  const latest = view.words.at(-1);
  if (!latest || before.words.some(({ word }) => word === latest.word)) return "";
  return sentences(
    t.wordPlayed({
      isAlone: names.length === 1,
      name: nameOf(after, after.seat ?? 0),
      word: latest.word,
      points: latest.score,
    }),
    view.words.length > 1 && bestWord(view.words) === latest && t.bestSoFar(),
  );
}

export function summary({ view, seat, names }: Position<View>): Summary {
  const best = bestWord(view.past.flatMap(({ winner }) => winner ?? []));
  if (!best) return { text: t.noWordScored() };
  const played = { name: nameOf({ names }, best.seat), word: best.word, points: best.score };
  return {
    text:
      names.length > 1 ? t.bestOfGame(played) : t.bestOfSolo({ ...played, isYou: seat !== null }),
    words: wordsToDefine(languageOf(view.options), best),
  };
}

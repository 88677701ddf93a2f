import type { Options, Round } from "#rules/adagrams/game.ts";
import { bestWord, compareWords, HAND_SIZE, LONG_WORD } from "#rules/adagrams/letters.ts";
import * as t from "#text/adagrams-rounds";

export function longWordTip(): string {
  return t.longWordTip(LONG_WORD);
}

/** "Ann wins round 2 with 18 points". `number` counts from 1. */
export function roundHeadline(
  { winner }: Round,
  number: number,
  names: readonly string[],
  { scoring }: Options,
): string {
  if (!winner) return t.nobodyScores({ round: number });
  if (names.length === 1) return t.scoredAlone({ points: winner.score, round: number });
  const won = { name: names[winner.seat] ?? "", points: winner.score, round: number };
  return scoring === "everyone" ? t.topsRound(won) : t.winsRound(won);
}

/** The headline as a sentence, with the winning word. */
export function roundVerdict(
  round: Round,
  number: number,
  names: readonly string[],
  options: Options,
): string {
  const headline = roundHeadline(round, number, names, options);
  return round.winner ? t.verdict({ headline, word: round.winner.word }) : `${headline}.`;
}

/** Why a round went to one of two players whose words have equal points, or "". */
export function tieText({ words, winner }: Round, { scoring }: Options): string {
  const rival = bestWord(words.filter(({ seat }) => seat !== winner?.seat));
  if (!winner || rival?.score !== winner.score || scoring === "everyone") return "";
  const { word, score } = winner;
  const tie =
    word === rival.word ? t.sameWord({ word }) : t.sameScore({ word, rival: rival.word, score });
  if (compareWords(winner, rival) === 0) return `${tie} ${t.tieBySeat()}`;
  return `${tie} ${word.length === HAND_SIZE ? t.tieToAllTen() : t.tieToShorter()}`;
}

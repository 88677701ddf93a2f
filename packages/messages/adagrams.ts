import type { Options, Round } from "#rules/adagrams/game.ts";
import { bestWord, compareWords, HAND_SIZE, LONG_WORD } from "#rules/adagrams/letters.ts";
import { plural } from "#rules/text.ts";

export const LONG_WORD_TIP = `${LONG_WORD.from} letters or more earn ${LONG_WORD.bonus} extra.`;

/** "Ann wins round 2 with 18 points". `number` counts from 1. */
export function roundHeadline(
  { winner }: Round,
  number: number,
  names: readonly string[],
  { scoring }: Options,
): string {
  if (!winner) return `Nobody scores in round ${number}`;
  const points = plural(winner.score, "point");
  if (names.length === 1) return `${points} in round ${number}`;
  const verb = scoring === "everyone" ? "tops" : "wins";
  return `${names[winner.seat]} ${verb} round ${number} with ${points}`;
}

/** The headline as a sentence, with the winning word. */
export function roundVerdict(
  round: Round,
  number: number,
  names: readonly string[],
  options: Options,
): string {
  const word = round.winner ? `: ${round.winner.word}` : "";
  return `${roundHeadline(round, number, names, options)}${word}.`;
}

/** Why a round went to one of two players whose words have equal points, or "". */
export function tieText({ words, winner }: Round, { scoring }: Options): string {
  const rival = bestWord(words.filter(({ seat }) => seat !== winner?.seat));
  if (!winner || rival?.score !== winner.score || scoring === "everyone") return "";
  const tie =
    winner.word === rival.word
      ? `More than one player found ${winner.word}.`
      : `${winner.word} and ${rival.word} both make ${winner.score}.`;
  if (compareWords(winner, rival) === 0)
    return `${tie} Such a tie goes by the order of the seats, which starts one further on each round.`;
  const better =
    winner.word.length === HAND_SIZE ? "a word of all ten letters" : "the shorter word";
  return `${tie} A tie goes to ${better}.`;
}

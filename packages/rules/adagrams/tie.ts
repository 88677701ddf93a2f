import type { Options, Round } from "./game.ts";
import { bestWord, compareWords, HAND_SIZE } from "./letters.ts";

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

import type { Seat } from "../game.ts";
import type { Options, PlayedWord, Round } from "./game.ts";
import { bestWord } from "./letters.ts";

/** The word for which a seat scores in a finished round, if any. */
export function scoringWord(round: Round, seat: Seat, { scoring }: Options): PlayedWord | null {
  if (scoring === "everyone") return bestWord(round.words.filter((word) => word.seat === seat));
  return round.winner?.seat === seat ? round.winner : null;
}

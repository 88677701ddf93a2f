import { GAMES, hasDefaultOptions, isServerMove, RESIGN, type MatchState, type Seat } from "#rules";
import type { Board } from "../boards/boards.ts";
import { isRanked, type StoredMatch } from "../matches/match.ts";
import { dailyBoardsOf, isAveraged, isRated } from "../matches/policy.ts";

/** The boards that a match is played for; once it is over, those that it counted for. */
export function boardsFor(match: StoredMatch): Board[] {
  const { game, result } = match.play;
  if (!isRanked(match) || result?.reason === "cancelled") return [];
  const boards = dailyBoardsOf(match);
  if (countsForAllTime(match)) boards.push({ game, kind: "all-time" });
  if (isAveraged(match)) boards.push({ game, kind: "average" });
  return boards;
}

function countsForAllTime(match: StoredMatch): boolean {
  const { game, options, result, snapshot } = match.play;
  if (GAMES[game].ranking.allTime === "rating") {
    // Leaving before making a move costs nothing, and so earns the other side nothing.
    return isRated(match) && snapshot.departed.every(({ seat }) => hasMoved(match.play, seat));
  }
  const isUnbeaten = !result || (result.reason === "finished" && result.winners.length > 0);
  return isUnbeaten && hasDefaultOptions(game, options);
}

function hasMoved({ log }: MatchState, seat: Seat): boolean {
  return log.some(
    (logged) => logged.seat === seat && logged.move.type !== RESIGN.type && !isServerMove(logged),
  );
}

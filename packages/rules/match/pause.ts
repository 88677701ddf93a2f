import type { Seat } from "../game.ts";
import { sum } from "../lists.ts";
import { GAMES } from "../registry.ts";
import { ROUND_PAUSE_MS } from "../rounds.ts";
import { seatsToMove, type LoggedMove, type MatchState } from "./match.ts";
import { isGameMove } from "./moves.ts";

/** How long it takes to be shown what happened between two positions, before anyone can move. */
export function pauseBetween(before: MatchState, after: MatchState): number {
  const moves = after.log.slice(before.log.length).filter(({ move }) => isGameMove(move));
  const goesStraightOn = moves.every(({ seat }) => seatsToMove(after).includes(seat));
  const game = GAMES[after.game];
  const hasNewRound = game.roundsPlayed?.(after.snapshot) !== game.roundsPlayed?.(before.snapshot);
  return (goesStraightOn ? 0 : timeToShow(after, moves)) + (hasNewRound ? ROUND_PAUSE_MS : 0);
}

/** The longest that a page takes to show these moves, one after another. */
export function timeToShow({ game, options }: MatchState, moves: readonly LoggedMove[]): number {
  return sum(
    moves.map(({ move }) => (isGameMove(move) && GAMES[game].showMs?.(move, options)) || 0),
  );
}

/** All that a seat can have yet to be shown: whoever moves has seen what came before. */
export function movesSinceLastOf({ log }: MatchState, seat: Seat): readonly LoggedMove[] {
  return log.slice(log.findLastIndex((logged) => logged.seat === seat) + 1);
}

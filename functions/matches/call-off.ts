import { isServerMove } from "#rules";
import { SECOND } from "../base/time.ts";
import { isOver, isSeated, playerIn, playersIn, playersToMove, type StoredMatch } from "./match.ts";
import { policyOf } from "./policy.ts";

/** Where several others are seated, they have this long to begin. */
const TIME_TO_BEGIN = 120 * SECOND;

/** Whether a player may leave a game that has started, because nobody else has come to play it. */
export function mayCallOff(match: StoredMatch, playerId: string | undefined, now: number): boolean {
  const { startedAt, seats, play, unseenBy = [] } = match;
  if (!policyOf(match).mayCallOff || startedAt === null || isOver(match)) return false;
  if (!playerId || !isSeated(match, playerId)) return false;

  const others = playersIn(match).filter((id) => id !== playerId);
  if (others.length === 0) return false;
  const hasAnotherPlayed = play.log.some(
    (logged) => !isServerMove(logged) && playerIn(seats[logged.seat]) !== playerId,
  );
  if (hasAnotherPlayed || play.snapshot.departed.length > 0) return false;

  const isKeptWaiting =
    !playersToMove(match).includes(playerId) &&
    (others.length === 1 || now >= startedAt + TIME_TO_BEGIN);
  return isKeptWaiting || others.every((id) => unseenBy.includes(id));
}

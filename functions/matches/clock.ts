// When a match's next deadline falls. A clock runs only while its player can move.
import { LONG_CLOCK_SECONDS } from "#api";
import {
  movesSinceLastOf,
  pauseBetween,
  remainingSeats,
  seatsToMove,
  stepOf,
  timeToShow,
} from "#rules";
import type { MatchState, Seat } from "#rules";
import { closeOfDaily, DAY, SECOND } from "../base/time.ts";
import { playerIn, playersIn, type StoredMatch } from "./match.ts";

const IDLE_LIMIT = 7 * DAY;

/** A clock shorter than this waits this long for a player who has yet to see the game. */
export const LONG_WAIT = LONG_CLOCK_SECONDS * SECOND;

/** At a party, where a whole room waits too: long enough to wake a phone. */
const PARTY_WAIT = 120 * SECOND;

/** The time that a step is given, by its clock or for want of one. */
export function timeAllowed({ secondsPerStep }: StoredMatch): number {
  return secondsPerStep === null ? IDLE_LIMIT : secondsPerStep * SECOND;
}

export function clockStart(match: StoredMatch): number {
  return match.deadline - timeAllowed(match);
}

/** The seats that the clock is waiting for. */
export function heldFor({ play, seats, unseenBy = [] }: StoredMatch): Seat[] {
  return seatsToMove(play).filter((seat) => unseenBy.some((id) => id === playerIn(seats[seat])));
}

/** Sets the first deadline. Both players of a quick match have just asked for it. */
export function withClockStarted(
  match: StoredMatch,
  starterId: string | undefined,
  now: number,
): StoredMatch {
  const waits = timeAllowed(match) < LONG_WAIT && match.origin !== "quick";
  const absent = waits ? playersIn(match).filter((id) => id !== starterId || match.partyId) : [];
  const started = { ...match, startedAt: now, ...(absent.length > 0 && { unseenBy: absent }) };
  return { ...started, deadline: freshDeadline(started, now) };
}

/** The match once this player has had it before their eyes. */
export function seenBy(match: StoredMatch, playerId: string, now: number): StoredMatch {
  if (!match.unseenBy?.includes(playerId) || match.play.result) return match;
  const seen = { ...match, unseenBy: match.unseenBy.filter((id) => id !== playerId) };
  return isHeld(match) && !isHeld(seen) ? { ...seen, deadline: freshDeadline(seen, now) } : seen;
}

/** The deadline once the match has gone on to `play`. */
export function deadlineAfter(match: StoredMatch, play: MatchState, now: number): number {
  const next = { ...match, play };
  if (match.secondsPerStep === null) return freshDeadline(next, now);
  const isSameWait = stepOf(play) === stepOf(match.play) && isHeld(next) === isHeld(match);
  if (isSameWait) return match.deadline;

  return freshDeadline(
    next,
    Math.max(now + pauseBetween(match.play, play), shownBy(match, play, now)),
  );
}

/**
 * One player may hurry on while another is still being shown what went before. That page then shows
 * the new moves too, but it is never further behind than its own last move.
 */
function shownBy(match: StoredMatch, play: MatchState, now: number): number {
  const earlierPause = isHeld(match) ? now : clockStart(match);
  if (earlierPause <= now) return now;
  const both = earlierPause + timeToShow(play, play.log.slice(match.play.log.length));
  const backlogs = remainingSeats(play.snapshot, play.seatCount)
    .filter((seat) => playerIn(match.seats[seat]))
    .map((seat) => timeToShow(play, movesSinceLastOf(play, seat)));
  return Math.max(earlierPause, Math.min(both, now + Math.max(...backlogs)));
}

export function isHeld(match: StoredMatch): boolean {
  return heldFor(match).length > 0;
}

function freshDeadline(match: StoredMatch, from: number): number {
  if (match.daily) return closeOfDaily(match.daily.day);
  if (match.closesAt && match.secondsPerStep === null) return match.closesAt;
  const wait = match.partyId ? PARTY_WAIT : LONG_WAIT;
  return from + (isHeld(match) ? wait : 0) + timeAllowed(match);
}

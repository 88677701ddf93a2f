import type { Match } from "#api";
import { LONG_CLOCK_SECONDS } from "#api/limits.ts";
import { hasRemoteSeat, ownSeats } from "#referee/seats.ts";
import type { Outcome, Seat } from "#rules";
import type { Position } from "#web/games/game-ui.ts";
import { seatNames } from "#web/play/match-text.ts";

/** Whether several people play on this device. */
export function isOneDevice(match: Match): boolean {
  return ownSeats(match).length > 1;
}

/** The seat that is addressed as "you": none on a shared device, and none for a spectator. */
export function ownSeat(match: Match): Seat | null {
  return isOneDevice(match) ? null : match.seat;
}

/** Whether a player is likely to go away between moves, and come back. */
export function isSlowGame(match: Match): boolean {
  const { secondsPerStep } = match;
  return secondsPerStep === null ? hasRemoteSeat(match) : secondsPerStep >= LONG_CLOCK_SECONDS;
}

function outcomeOf({ status }: Match): Outcome | null {
  return status.phase === "over" ? status : null;
}

/** `null` until play starts. */
export function positionOf(match: Match): Position | null {
  const { view, seat, seats, status } = match;
  const toMove = status.phase === "playing" ? status.toMove : [];
  return view && { view, seat, names: seatNames(seats), toMove, outcome: outcomeOf(match) };
}

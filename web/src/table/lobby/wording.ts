import type { Match } from "#api";
import { isOfferedToMe, isWithStranger } from "#api/matches/turns.ts";
import { declinedText } from "#messages/match.ts";
import * as t from "#text/lobby";
import { seatNames } from "#web/play/match-text.ts";

/** What a match that has not started is to the person who is looking at it. */
export type Part =
  "searching" | "offering" | "called-off" | "seated" | "offered" | "invited" | "outside";

export function partIn(match: Match): Part {
  if (match.origin === "quick" && match.seat !== null) return "searching";
  if (match.status.phase === "over") return "called-off";
  if (match.origin === "offer" && match.isHost) return "offering";
  if (match.seat !== null) return "seated";
  if (isOfferedToMe(match)) return "offered";
  const hasFreeSeat = match.seats.some(({ kind, keptFor }) => kind === "open" && !keptFor);
  return hasFreeSeat && !isWithStranger(match) ? "invited" : "outside";
}

/** A search may go on after its first lobby has closed. */
export function lobbyHeading(match: Match, isSearchOn = false): string {
  const { seats, origin, isHost, declinedBy } = match;
  const name = seatNames(seats)[seats.findIndex(({ kind }) => kind === "human")] ?? "";
  switch (partIn(match)) {
    case "searching":
      return isSearchOn ? t.findingOpponent() : t.searchStopped();
    case "offering":
      return t.offerOpen();
    case "called-off":
      if (wasNeverTaken(match)) return t.offerClosed();
      return declinedBy === undefined ? t.calledOff() : t.noRematch();
    case "seated":
      if (origin === "rematch") return t.rematchOffered();
      return isHost ? t.inviteFriends() : t.youAreIn();
    case "offered":
      return t.hostWantsRematch({ name });
    case "invited":
      return t.hostInvites({ name });
    case "outside":
      return t.hostWaits({ name });
  }
}

export function whyCalledOff(match: Match): string {
  if (match.declinedBy !== undefined) return declinedText(match, match.declinedBy);
  if (wasNeverTaken(match)) return t.neverTaken();
  return match.seats.some(({ kind }) => kind === "open")
    ? t.cancelledOrLapsed()
    : t.playerDidNotCome();
}

function wasNeverTaken({ origin, seats }: Match): boolean {
  return origin === "offer" && seats.some(({ kind }) => kind === "open");
}

export function whyOutside(match: Match): string {
  return isWithStranger(match) ? t.seatForStranger() : t.seatsKept();
}

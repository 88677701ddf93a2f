import type { Match } from "#api";
import { isOfferedToMe, isWithStranger } from "#api/matches/turns.ts";
import { declinedText } from "#messages/match.ts";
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
  const host = seatNames(seats)[seats.findIndex(({ kind }) => kind === "human")];
  switch (partIn(match)) {
    case "searching":
      return isSearchOn ? "Finding an opponent" : "The search has stopped";
    case "offering":
      return "Your offer is open";
    case "called-off":
      if (wasNeverTaken(match)) return "This offer has closed";
      return declinedBy === undefined ? "This game was called off" : "No rematch this time";
    case "seated":
      if (origin === "rematch") return "Rematch offered";
      return isHost ? "Invite your friends" : "You’re in";
    case "offered":
      return `${host} wants a rematch`;
    case "invited":
      return `${host} invites you`;
    case "outside":
      return `${host} is waiting to play`;
  }
}

export function whyCalledOff(match: Match): string {
  if (match.declinedBy !== undefined) return declinedText(match, match.declinedBy);
  if (wasNeverTaken(match)) return "It was withdrawn, or nobody took it in time.";
  return match.seats.some(({ kind }) => kind === "open")
    ? "The host cancelled it, or it waited too long for players."
    : "A player did not come to it in time, so nobody has lost.";
}

function wasNeverTaken({ origin, seats }: Match): boolean {
  return origin === "offer" && seats.some(({ kind }) => kind === "open");
}

export function whyOutside(match: Match): string {
  return isWithStranger(match)
    ? "This seat is for whoever next chooses “Find an opponent”, and can’t be taken by link."
    : "The open seats are kept for the players of the last game. Stay to watch, or set up your own.";
}

import type { MatchSummary } from "./schemas.ts";

type Seated = Pick<MatchSummary, "seats" | "status">;

export function isOfferedToMe({ seats, status }: Seated): boolean {
  return status.phase === "waiting" && seats.some(({ keptFor }) => keptFor?.mine);
}

/** Whether the caller has a move to make, or a rematch to answer. */
export function waitsOnMe(match: Seated): boolean {
  const { seats, status } = match;
  return status.phase === "playing"
    ? status.toMove.some((seat) => seats[seat]?.mine)
    : isOfferedToMe(match);
}

/** Whether the caller has given up every seat that they had. */
export function hasLeft({ seats }: Seated): boolean {
  const own = seats.filter(({ mine }) => mine);
  return own.length > 0 && own.every(({ left }) => left);
}

/** Whether the site chose who plays whom, by a search or by an open offer. */
export function isWithStranger({ origin }: Pick<MatchSummary, "origin">): boolean {
  return origin === "quick" || origin === "offer";
}

/** Whether it is the lobby of a search for an opponent, who may have been found but not accepted. */
export function isSearch({ origin, status }: Pick<MatchSummary, "origin" | "status">): boolean {
  return origin === "quick" && status.phase === "waiting";
}

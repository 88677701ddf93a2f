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

// What the page says of the people at a match, beside the game itself.
import type { Match } from "#api";
import * as messages from "#messages/match.ts";
import * as t from "#text/table";
import { seatNames } from "#web/play/match-text.ts";

/** Comings and goings that the board itself would let pass unnoticed. */
export function movements(match: Match, before: Match): string[] {
  if (match.status.phase !== "playing") return [];
  if (before.status.phase === "waiting") {
    const missedOut = match.seat === null && match.origin === "custom";
    return missedOut ? [t.lastSeatTaken()] : [];
  }
  const names = seatNames(match.seats);
  return match.seats.flatMap(({ left, mine }, seat) => {
    if (!left || before.seats[seat]?.left) return [];
    const news = mine
      ? messages.ownForfeitText(left)
      : messages.forfeitText(names[seat] ?? "", left);
    return [`${news} ${t.othersPlayOn()}`];
  });
}

import type { MatchSeat, MatchSummary } from "#api";
import { hasLeft, isOfferedToMe, isWithStranger, waitsOnMe } from "#api/matches/turns.ts";
import { botName } from "#rules/bots.ts";
import { defaultName, listed } from "#rules/text.ts";
import { GAME_TITLES } from "#rules/titles.ts";

export interface MatchDescription {
  readonly title: string;
  /** "Solo", "with Easy bot". */
  readonly opponents: string;
  /** "Your move", "Won". */
  readonly state: string;
  readonly isMyMove: boolean;
}

export const ENDINGS = {
  finished: "Finished",
  resigned: "Resigned",
  timeout: "Out of time",
  closed: "Cut short",
} as const;

/** A name for every seat. Two seats with one name are told apart by their number. */
export function seatNames(seats: readonly Partial<MatchSeat>[]): string[] {
  const names = seats.map(({ kind, name, level }, seat) => {
    if (level) return botName(level);
    return kind === "open" ? "Open seat" : (name ?? defaultName(seat));
  });
  return names.map((name, seat) =>
    seats[seat]?.kind === "open" || names.indexOf(name) === names.lastIndexOf(name)
      ? name
      : `${name} (${seat + 1})`,
  );
}

export function describeMatch(match: MatchSummary): MatchDescription {
  const { game, seats, daily } = match;
  const me = seats.findIndex(({ mine }) => mine);
  const others = seatNames(seats).flatMap((name, seat) => {
    const { kind, keptFor } = seats[seat] ?? {};
    if (kind === "open") return (keptFor && !keptFor.mine && keptFor.name) || [];
    return seat === me ? [] : name;
  });
  const isMyMove = waitsOnMe(match);
  const solo = match.partyId ? "Party" : match.challengeId ? "Challenge" : "Solo";
  const company = isWithStranger(match) ? "With a stranger" : "By invitation";
  const alone = seats.length === 1 ? solo : company;
  return {
    title: `${daily ? "Daily " : ""}${GAME_TITLES[game]}`,
    opponents: others.length > 0 ? `with ${listed(others)}` : alone,
    state: stateOf(match),
    isMyMove,
  };
}

function stateOf(match: MatchSummary): string {
  const { seats, status, origin } = match;
  if (isOfferedToMe(match)) return "Offered to you";
  if (status.phase === "waiting" && origin === "offer") return "Offer open";
  if (status.phase === "waiting")
    return origin === "rematch" ? "Rematch offered" : "Waiting for players";
  if (status.phase === "playing" && hasLeft(match)) return "You left";
  if (status.phase === "playing") return waitsOnMe(match) ? "Your move" : "Their move";
  if (status.reason === "cancelled") return "Cancelled";
  const mine = seats.filter((seat) => seat.mine).length;
  if (seats.length === 1 || mine > 1) {
    return ENDINGS[status.reason];
  }
  if (status.winners.length === 0) return "Drawn";
  return status.winners.some((seat) => seats[seat]?.mine) ? "Won" : "Lost";
}

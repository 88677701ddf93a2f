import { hasDefaultOptions, parseOptions } from "#rules/match/options.ts";
import { GAMES } from "#rules/registry.ts";
import type { GameId } from "#rules/titles.ts";
import type { SeatRequest } from "./schemas.ts";

const UNRANKED = {
  practice: "Practice games have hints, so they are not ranked.",
  invitation: "Games by invitation are not ranked.",
  offer: "Games from an open offer are not ranked.",
  challenge: "A challenge has its own table, and counts on no global board.",
  party: "A party has its own scores, and counts on no global board.",
  "shared-device": "Games on a shared device are not ranked.",
  "not-solo": "Only solo games are ranked.",
  options: "Only the standard options are ranked.",
  "repeat-pairing": "Two players are rated against each other once a day.",
  "ranked-game-open":
    "A player here still had a ranked game open, and only one is ranked at a time.",
};

export type UnrankedReason = keyof typeof UNRANKED;

export interface RankedQuestion {
  readonly game: GameId;
  /** With the defaults filled in. */
  readonly options: object;
  readonly seats: readonly Pick<SeatRequest, "kind">[];
  readonly practice?: boolean | undefined;
}

/** Why a match that a player sets up won't be ranked, or `null` if it will be. */
export function unrankedReason({
  game,
  options,
  seats,
  practice,
}: RankedQuestion): UnrankedReason | null {
  const count = (kind: SeatRequest["kind"]): number =>
    seats.filter((seat) => seat.kind === kind).length;

  if (practice) return "practice";
  if (count("open") > 0) return "invitation";
  if (count("me") > 1) return "shared-device";
  if (GAMES[game].ranking.allTime === "best" && seats.length > 1) return "not-solo";
  const parsed = parseOptions(game, options);
  return parsed.ok && hasDefaultOptions(game, parsed.value) ? null : "options";
}

/** A reason's sentence. A sentence, as in a match from the first release, stays as it is. */
export function explainUnranked(reason: string | null): string | null {
  return reason !== null && reason in UNRANKED ? UNRANKED[reason as UnrankedReason] : reason;
}

export function whyUnranked(question: RankedQuestion): string | null {
  return explainUnranked(unrankedReason(question));
}

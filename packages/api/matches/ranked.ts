import { hasDefaultOptions, parseOptions } from "#rules/match/options.ts";
import { GAMES } from "#rules/registry.ts";
import type { GameId } from "#rules/titles.ts";
import type { SeatRequest } from "./schemas.ts";
import { explainUnranked, hasBeginnerBot, type UnrankedReason } from "./unranked.ts";

export type { UnrankedReason };

export interface RankedQuestion {
  readonly game: GameId;
  /** With the defaults filled in. */
  readonly options: object;
  readonly seats: readonly (SeatRequest | Pick<SeatRequest, "kind">)[];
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
  if (hasBeginnerBot(seats)) return "beginner";
  if (GAMES[game].ranking.allTime === "best" && seats.length > 1) return "not-solo";
  const parsed = parseOptions(game, options);
  if (parsed.ok && hasDefaultOptions(game, parsed.value)) return null;
  return "language" in options && options.language !== "en" ? "word-language" : "options";
}

export function whyUnranked(question: RankedQuestion): string | null {
  return explainUnranked(unrankedReason(question));
}

// All that depends on a match's kind. Other code asks here, and never tests a match's origin.
import { LONG_CLOCK_SECONDS, type MatchOrigin } from "#api";
import { hasBeginnerBot, type UnrankedReason } from "#api/matches/unranked.ts";
import { loadEngineFor } from "#engines";
import { GAMES, matchView, type Outcome } from "#rules";
import { closeOfDaily, SECOND, type Day } from "../base/time.ts";
import { dayBoard, weekBoard, type Board } from "../boards/boards.ts";
import type { Downtime } from "../platform/pauses.ts";
import { isRanked, isWaiting, peopleIn, type StoredMatch } from "./match.ts";

export interface Policy {
  /**
   * How empty seats are filled. Anyone with the link may take up an `invitation`, and an `offer` is
   * made to certain players, who may decline it. In a `search` the server pairs strangers, and the
   * lobby lasts only while its player goes on asking. An `open-offer` waits for the next stranger
   * who asks for one. With `none`, every seat is filled at once.
   */
  readonly lobby: "invitation" | "offer" | "search" | "open-offer" | "none";
  /** Whether a player who is alone in an unranked match may have hints. */
  readonly hints: boolean;
  /** How long a short clock waits for a player who has yet to see the game. */
  readonly waitForAbsent: number;
  /** Whether the player in whose name the match starts is sure to be looking at it. */
  readonly isStarterLooking: boolean;
  /** Whether that wait ends by calling the game off, if only one player has seen it. */
  readonly callsOffUnseen: boolean;
  /** Whether a player may call off a game that has started, while nobody else has played. */
  readonly mayCallOff: boolean;
  readonly allowsRematch: boolean;
  /** A daily has a score and boards of its own, and follows the calendar. */
  readonly scoring: "game" | "daily";
  /** Why no match of this kind is ranked, or `null` if one may be. */
  readonly unrankedBecause: UnrankedReason | null;
}

const CUSTOM: Policy = {
  lobby: "invitation",
  hints: true,
  waitForAbsent: LONG_CLOCK_SECONDS * SECOND,
  isStarterLooking: true,
  callsOffUnseen: true,
  mayCallOff: true,
  allowsRematch: true,
  scoring: "game",
  unrankedBecause: null,
};

/** A match that the server sets up, in which players compete on equal terms. */
const CONTEST: Policy = { ...CUSTOM, lobby: "none", hints: false, mayCallOff: false };

const POLICIES: Readonly<Record<MatchOrigin, Policy>> = {
  custom: CUSTOM,
  rematch: { ...CUSTOM, lobby: "offer" },
  // Both players have only just asked for it.
  quick: { ...CONTEST, lobby: "search", waitForAbsent: 0 },
  offer: { ...CONTEST, lobby: "open-offer", mayCallOff: true, unrankedBecause: "offer" },
  daily: { ...CONTEST, allowsRematch: false, scoring: "daily" },
  challenge: { ...CONTEST, unrankedBecause: "challenge" },
  // The host starts everyone's match, and the whole room waits for the result.
  party: {
    ...CONTEST,
    waitForAbsent: 120 * SECOND,
    isStarterLooking: false,
    callsOffUnseen: false,
    unrankedBecause: "party",
  },
};

export function policyOf({ origin }: Pick<StoredMatch, "origin">): Policy {
  return POLICIES[origin];
}

export function offersHints(match: StoredMatch): boolean {
  return policyOf(match).hints && !isRanked(match) && peopleIn(match) === 1;
}

/** Whether the server chooses who plays whom. */
export function pairsStrangers(match: StoredMatch): boolean {
  const { lobby } = policyOf(match);
  return lobby === "search" || lobby === "open-offer";
}

export function isFromOpenOffer(match: StoredMatch): boolean {
  return policyOf(match).lobby === "open-offer";
}

export function isSearching(match: StoredMatch): boolean {
  return policyOf(match).lobby === "search" && isWaiting(match);
}

/** A deadline that no move puts off: the close of a daily, or of a challenge without a clock. */
export function closingTime({ daily, closesAt, secondsPerStep }: StoredMatch): number | undefined {
  return secondsPerStep === null ? (closesAt ?? (daily && closeOfDaily(daily.day))) : undefined;
}

/**
 * Whether a deadline is put off by a downtime. A challenge closes on its date, since its deal is
 * then shown. A daily has a deal of its own, so it can wait out a pause.
 */
export function makesUpDowntime(match: StoredMatch, kind: Downtime["kind"]): boolean {
  if (match.daily) return kind === "pause";
  return closingTime(match) === undefined && !isSearching(match);
}

/** A match that has just ended, with its daily score if it has one. */
export async function scored(match: StoredMatch, outcome: Outcome): Promise<StoredMatch> {
  const { daily, seats, play } = match;
  if (!daily) return match;
  const seat = seats.findIndex(({ kind }) => kind === "human");
  const engine = await loadEngineFor(play.game);
  const score = engine.daily.score(matchView(play, seat), seat, outcome, daily.edition ?? 1);
  return { ...match, daily: { ...daily, score } };
}

/** The day that a match adds to its player's streak, if any. */
export function streakDayOf({ daily, play }: StoredMatch): Day | undefined {
  return play.result?.reason === "finished" ? daily?.day : undefined;
}

export function dailyBoardsOf({ daily, play }: StoredMatch): Board[] {
  if (!daily) return [];
  const games = [play.game, "overall"] as const;
  return games.flatMap((game) => [dayBoard(game, daily.day), weekBoard(game, daily.day)]);
}

export function isRated(match: StoredMatch): boolean {
  return isRankedAsGame(match) && GAMES[match.play.game].ranking.allTime === "rating";
}

export function isAveraged(match: StoredMatch): boolean {
  return isRankedAsGame(match) && GAMES[match.play.game].ranking.averageOf !== undefined;
}

function isRankedAsGame(match: StoredMatch): boolean {
  return isRanked(match) && policyOf(match).scoring === "game" && !hasBeginnerBot(match.seats);
}

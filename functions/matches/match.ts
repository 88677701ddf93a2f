import type { Match, MatchOrigin, Opponent } from "#api";
import { opponentAmong } from "#api/account/career.ts";
import type { UnrankedReason } from "#api/matches/ranked.ts";
import type { Reaction } from "#api/matches/reactions.ts";
import type { MatchNews } from "#api/push/message.ts";
import {
  isServerMove,
  matchStatus,
  seatsToMove,
  type BotLevel,
  type MatchState,
  type MatchStatus,
  type Seat,
} from "#rules";
import { digest } from "../base/ids.ts";
import { DAY, type Day } from "../base/time.ts";
import type { Strength } from "../boards/rating.ts";
import type { Address } from "../store/store.ts";

export type StoredSeat =
  /** A player's own name is joined on reading. `name` is one given to this seat alone. */
  | { readonly kind: "human"; readonly playerId: string; readonly name?: string | undefined }
  | { readonly kind: "bot"; readonly level: BotLevel }
  /** In a rematch, a seat is kept for the player who had it. */
  | { readonly kind: "open"; readonly keptFor?: string; readonly name?: string | undefined };

export type Series = NonNullable<Match["series"]>;

/** A push that is to be sent at a time, unless the player comes first. */
export interface Notice {
  readonly playerId: string;
  readonly kind: MatchNews;
  readonly at: number;
  /** After a failure: the devices that have yet to get it. */
  readonly retry?: { readonly tries: number; readonly devices: readonly string[] };
}

interface Reactions {
  readonly latest: readonly {
    readonly number: number;
    readonly seat: Seat;
    readonly reaction: Reaction;
    readonly requestId?: string | undefined;
  }[];
  /** By seat. */
  readonly counts: readonly number[];
}

/** Times are in milliseconds. */
export interface StoredMatch {
  readonly id: string;
  readonly version: number;
  /** The kind of match. `policy.ts` says what follows from it. */
  readonly origin: MatchOrigin;
  readonly hostId: string;
  readonly seats: readonly StoredSeat[];
  readonly practice: boolean;
  readonly secondsPerStep: number | null;
  /** `null` if it is ranked. The first release stored the sentence itself. */
  readonly unrankedBecause: UnrankedReason | `${string}.` | null;
  readonly daily?: { readonly day: Day; readonly score?: number; readonly edition?: number };
  /** By seat, as they were when a rated match started. */
  readonly strengths?: readonly Strength[];
  readonly rematch?: { readonly id: string; readonly askedBy: Seat };
  /** The match of which this is a rematch, if others may be looking at that one. */
  readonly follows?: string;
  /** The score of the games that led to this rematch. */
  readonly earlier?: Series;
  readonly declinedBy?: Seat;
  readonly reactions?: Reactions;
  readonly notices?: readonly Notice[] | undefined;
  /** In a search: the players who must accept their opponent before the game starts. */
  readonly unready?: readonly string[] | undefined;
  /** When their time to do so ends, once they have been paired. */
  readonly answerBy?: number;
  /** Players who have not come since a game with a short clock started, or since a pause. */
  readonly unseenBy?: readonly string[];
  /** How long a pause has given them. */
  readonly awaitedUntil?: number;
  /** The challenge that this is an attempt at. */
  readonly challengeId?: string;
  /** The score that stood as the one to beat when that attempt began. */
  readonly toBeat?: number | undefined;
  /** When that attempt is resigned if it has no clock, or a daily that a pause has held up. */
  readonly closesAt?: number;
  /** The latest challenge that took its deal from this game. */
  readonly dealtAs?: string;
  readonly partyId?: string | undefined;
  /** For a table at a party: the number of its game. */
  readonly partyRound?: number;
  /** For a rematch: the party at which its players met. It is no game of that party's. */
  readonly metAt?: string | undefined;

  readonly createdAt: number;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  /** When the server acts if nobody does. */
  readonly deadline: number;
  /** The end of the last downtime that the deadline allows for. */
  readonly resumedAt?: number;
  /** A match on one device notifies its spectators only until then. */
  readonly watchedUntil?: number;
  /** No later than the deadline, the next notice, or the end. `null` once the result has been recorded. */
  readonly dueAt: number | null;
  /** Set as `dueAt` is cleared. The first release kept no careers, so its results lack it. */
  readonly isInCareers?: true;

  /** Dealt when the match is made, but shown to nobody until it starts. */
  readonly play: MatchState;
}

export const MATCH_SORT_KEY = "match";

const UNRANKED_LIFE = 90 * DAY;

export const matchAt = (id: string): Address<StoredMatch> => ({
  pk: `match#${id}`,
  sk: MATCH_SORT_KEY,
  isPacked: true,
  attributes: (match) => ({ dueAt: match.dueAt, expiresAt: expiryOf(match) }),
});

/** A board may link to any ranked match that was played, so those are kept. */
export function expiryOf(match: StoredMatch): number | null {
  const isKept = isRanked(match) && match.startedAt !== null;
  return match.endedAt === null || isKept ? null : match.endedAt + UNRANKED_LIFE;
}

export function isRanked({ unrankedBecause }: StoredMatch): boolean {
  return unrankedBecause === null;
}

export function isWaiting({ startedAt, endedAt }: StoredMatch): boolean {
  return startedAt === null && endedAt === null;
}

export function isPlaying({ startedAt, endedAt }: StoredMatch): boolean {
  return startedAt !== null && endedAt === null;
}

export function isOver({ endedAt }: StoredMatch): boolean {
  return endedAt !== null;
}

export function statusOf(match: StoredMatch): MatchStatus | { readonly phase: "waiting" } {
  return isWaiting(match) ? { phase: "waiting" } : matchStatus(match.play);
}

export function playerIn(seat: StoredSeat | undefined): string | undefined {
  return seat?.kind === "human" ? seat.playerId : undefined;
}

/** The player who has a seat, or for whom it is kept. */
export function holderOf(seat: StoredSeat): string | undefined {
  return seat.kind === "open" ? seat.keptFor : playerIn(seat);
}

export function playersIn({ seats }: StoredMatch): string[] {
  return [...new Set(seats.flatMap((seat) => playerIn(seat) ?? []))];
}

export function seatsOf({ seats }: StoredMatch, playerId: string | undefined): Seat[] {
  return seats.flatMap((seat, index) => (playerId && playerIn(seat) === playerId ? [index] : []));
}

export function isSeated(match: StoredMatch, playerId: string | undefined): boolean {
  return seatsOf(match, playerId).length > 0;
}

export function isSeatedOrInvited({ seats }: StoredMatch, playerId: string | undefined): boolean {
  return playerId !== undefined && seats.some((seat) => holderOf(seat) === playerId);
}

export function playersToMove(match: StoredMatch): string[] {
  const seats = isWaiting(match) ? [] : seatsToMove(match.play);
  return [...new Set(seats.flatMap((seat) => playerIn(match.seats[seat]) ?? []))];
}

export function hasPlayed({ play, seats }: StoredMatch, playerId: string): boolean {
  return play.log.some((move) => !isServerMove(move) && playerIn(seats[move.seat]) === playerId);
}

/** How many seats are not a bot's. */
export function peopleIn({ seats }: StoredMatch): number {
  return seats.filter(({ kind }) => kind !== "bot").length;
}

/** By seat: a bot's level, or `null`. */
export function botsIn({ seats }: StoredMatch): (BotLevel | null)[] {
  return seats.map((seat) => (seat.kind === "bot" ? seat.level : null));
}

export function opponentIn(match: StoredMatch): Opponent {
  return opponentAmong(botsIn(match));
}

/** These bots, with the player wherever there is none. */
export function seatedWith(bots: readonly (BotLevel | null)[], playerId: string): StoredSeat[] {
  return bots.map((level) => (level ? { kind: "bot", level } : { kind: "human", playerId }));
}

/** The players who have yet to answer an offer of this rematch. */
export function invitedTo({ seats }: StoredMatch): string[] {
  return [...new Set(seats.flatMap((seat) => (seat.kind === "open" && seat.keptFor) || []))];
}

export function hasOpenSeat({ seats }: StoredMatch): boolean {
  return seats.some(({ kind }) => kind === "open");
}

export function hasFreeSeat(match: StoredMatch): boolean {
  return isWaiting(match) && hasOpenSeat(match);
}

/** Whether a lobby has all its players, and none of them has yet to accept. */
export function isReadyToStart(match: StoredMatch): boolean {
  return isWaiting(match) && !hasOpenSeat(match) && !match.unready?.length;
}

/** Whether one device can change it while another is looking. */
export function isMultiDevice(match: StoredMatch): boolean {
  return hasOpenSeat(match) || playersIn(match).length > 1;
}

/** Shown only to the players. A socket that sends it is kept in preference to a spectator's. */
export function watchPassOf({ play }: StoredMatch): string {
  return digest(`watch ${play.seed}`).slice(0, 12);
}

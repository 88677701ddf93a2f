import type { PartyRound } from "#api";
import type { GameId } from "#rules";
import { problem } from "../base/problem.ts";
import { DAY } from "../base/time.ts";
import type { NamingParty } from "../players/party-names.ts";

export interface Member {
  readonly id: string;
  /** From 1, and never used again. Shorter than an id, for the lists of who has met whom. */
  readonly number: number;
  readonly away: boolean;
  /** By finished game. `null`, or the list's end, for one that they missed. */
  readonly points: readonly (number | null)[];
  /** Over the rounds in pairs: 1 for a win and a half for a draw. */
  readonly pairScore: number;
  /** The numbers of their opponents in those rounds. */
  readonly met: readonly number[];
}

/** By seat: a player's id, or `null` for a bot. */
export interface Table {
  readonly matchId: string;
  readonly players: readonly (string | null)[];
}

export interface RoundPlacing {
  readonly playerId: string;
  readonly score: number;
  readonly place: number;
  readonly points: number;
}

/** One game of a party: a challenge, or tables. Either is named here before it has matches. */
export interface Round {
  readonly number: number;
  readonly requestId: string;
  readonly game: GameId;
  readonly options: object;
  readonly secondsPerStep: number | null;
  readonly format: PartyRound["format"];
  readonly challengeId: string | null;
  readonly tables: readonly Table[];
  /** Set by the same write that gives out the points. */
  readonly placings: readonly RoundPlacing[] | null;
}

export interface StoredParty extends NamingParty {
  readonly code: string;
  readonly version: number;
  readonly createdAt: number;
  readonly hostId: string | null;
  /** When the host last read the party, to within half a minute. */
  readonly hostSeenAt?: number;
  /** In the order of joining. */
  readonly members: readonly Member[];
  readonly joins: number;
  readonly removed: readonly string[];
  /** The latest few of those as they were, so that one who is let back in keeps their points. */
  readonly removedMembers?: readonly Member[];
  readonly locked: boolean;
  readonly ended: boolean;
  /** Those finished. */
  readonly games: readonly GameId[];
  /** The latest. */
  readonly round: Round | null;
  /** Short digests of the requests that started the games before it. */
  readonly earlierRequests?: readonly string[];
}

/** After this a party has ended, whether or not its host said so. */
export const PARTY_LIFE = 2 * DAY;

export function hasEnded({ ended, createdAt }: StoredParty, now: number): boolean {
  return ended || now >= createdAt + PARTY_LIFE;
}

export function memberOf({ members }: StoredParty, id: string | undefined): Member | undefined {
  return members.find((member) => member.id === id);
}

export function isHere(party: StoredParty, id: string | undefined): boolean {
  return memberOf(party, id)?.away === false;
}

export function membersHere({ members }: StoredParty): Member[] {
  return members.filter(({ away }) => !away);
}

export function roundInPlay({ round }: StoredParty): Round | undefined {
  return round && !round.placings ? round : undefined;
}

export function checkHost({ hostId }: StoredParty, playerId: string): void {
  if (hostId !== playerId) throw problem("not-host");
}

import type { Match, MatchSummary, MoveRequest, NewMatch, SeatRequest } from "#api";
import type { MatchRecord, Seat } from "#rules";

/** Where matches are refereed: on a site, or in this process. Every failure is an `ApiError`. */
export interface Referee {
  create(request: NewMatch): Promise<Match>;
  /** Without `seat`, the view is that of the caller's first seat that is to move. */
  read(id: string, seat?: Seat): Promise<Match>;
  /** Bots have replied when it settles. A request that is sent twice counts once. */
  move(id: string, request: MoveRequest): Promise<Match>;
  /** Prompts the follower whenever its match may have changed in some other way. */
  follow(follower: Follower): Following;
  record(id: string): Promise<MatchRecord>;
  rematch(id: string): Promise<Match>;
  /** Takes back the last move of the person in a practice game, and any replies. Local only. */
  undo?(id: string): Promise<Match>;
  /** The clock that deadlines go by, in milliseconds. */
  now(): number;
}

export interface NewLocalMatch extends NewMatch {
  /** Played only to pass the time, so nobody is asked to come back to it, or to its rematch. */
  readonly isPastime?: true | undefined;
}

export interface LocalReferee extends Required<Referee> {
  create(request: NewLocalMatch): Promise<Match>;
  /** A practice game that goes on from the first `moves` of a record. So does its rematch. */
  createFrom(record: MatchRecord, moves: number, seats: readonly SeatRequest[]): Promise<Match>;
}

export type DeviceSummary = MatchSummary & Pick<NewLocalMatch, "isPastime">;

/** A match with what only the local referee says of it. */
export interface DeviceMatch extends Match {
  readonly canUndo: boolean;
  /** For a match taken up from another's position: how many of its moves were given. */
  readonly givenMoves: number | null;
}

export function canUndo(match: Match | DeviceMatch): boolean {
  return "canUndo" in match && match.canUndo;
}

export interface Follower {
  readonly latest: Match;
  /** Whether the last call failed in a way that may pass. */
  readonly isUnreachable: boolean;
  /** The match has reached this version. */
  noteVersion(version: number): void;
  /** Reads the match, whatever its version. Never rejects. */
  refresh(): Promise<void>;
}

export interface Following {
  /** Connects afresh, after a device has slept or changed its network. */
  reconnect?(): void;
  stop(): void;
}

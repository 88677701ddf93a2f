import type { Schema } from "./parse.ts";
import type { Random } from "./random.ts";
import type { Result } from "./result.ts";

/** Seats count from 0. */
export type Seat = number;

export type Forfeit = "resign" | "timeout";

export const OUTCOME_REASONS = ["finished", "resigned", "timeout", "cancelled", "closed"] as const;

/** `winners` need not follow `scores`: a seat may resign while ahead. */
export interface Outcome {
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
  readonly reason: (typeof OUTCOME_REASONS)[number];
}

export type Status =
  | {
      readonly phase: "playing";
      readonly toMove: readonly Seat[];
      /** Given only by a game whose seats move at once. Otherwise every move is a step. */
      readonly step?: number;
    }
  | ({ readonly phase: "over" } & Outcome);

export interface AnyMove {
  readonly type: string;
}

/** Capitals only. */
export interface WordList {
  has(word: string): boolean;
}

/** How a game's results reach the leaderboards. */
export interface Ranking {
  readonly better: "higher" | "lower";
  /** `best` keeps a player's best solo win. `rating` rates games between two seats. */
  readonly allTime: "best" | "rating";
  /** Adds a board of the mean of this many latest ranked games. */
  readonly averageOf?: number;
  readonly daily: {
    /** What a day without an attempt adds to a week. */
    readonly missedDay: number;
    /** A daily's score as overall points, before they are rounded and held to 0 to 100. */
    points(score: number): number;
  };
}

/**
 * One game's rules. State is immutable, plain JSON, and the functions read no clock, no global
 * randomness and no locale.
 */
export interface Game<
  Options extends object = object,
  State extends Departures = Departures,
  Move extends AnyMove = AnyMove,
  View extends object = object,
> {
  readonly seats: { readonly min: number; readonly max: number };
  /** Fills in the defaults, which are the options of ranked play. */
  readonly options: Schema<Options>;
  /** The defaults that differ at a party. */
  readonly partyOptions?: Partial<Options>;
  /** Normalises too, so that two spellings of one move are equal. */
  readonly move: Schema<Move>;
  readonly ranking: Ranking;

  start(options: Options, seats: number, random: Random): Result<State>;
  /** Called only for a seat that is to move. A replay passes no `words`. */
  play(state: State, seat: Seat, move: Move, random: Random, words?: WordList): Result<State>;
  /** What resigning, or running out of time, does. Called only for a seat still in the game. */
  forfeit(state: State, seat: Seat, why: Forfeit, random: Random): State;
  /** Stops the game where it stands. All that was played counts, and `status` says who was ahead. */
  close(state: State): State;
  status(state: State): Status;
  /**
   * All that this seat may know; `null` is a spectator. Two states that differ only in a secret
   * give the same view and the same refusals.
   */
  view(state: State, seat: Seat | null): View;

  /** The word list that the referee of a live move needs, if this move, or else any, needs one. */
  wordsFor?(options: Options, move?: Move): Promise<WordList> | undefined;
  /** For a game in which moving everyone along a seat does not pass on the first move. */
  rematchOptions?(state: State): Options;
  /** The longest that a page takes to show this move. No clock runs meanwhile. */
  showMs?(move: Move, options: Options): number;
  /** For a game that shows each round's result: the next round's clock waits for it to be read. */
  roundsPlayed?(state: State): number;
  /**
   * On a shared deal, names what the next move draws from. Players who reach the same lot draw the
   * same, however they came there. Left out, each move has its own.
   */
  lot?(state: State): string;
  /** How far a solo game has come, for a screen that must show nothing of its deal. */
  headway?(state: State): Headway;
}

export interface Headway {
  readonly done: number;
  readonly of: number;
  readonly score: number;
}

/** What every game's state holds, and every view shows. */
export interface Departures {
  /** Seats that have left, in the order in which they went. */
  readonly departed: readonly { readonly seat: Seat; readonly why: Forfeit }[];
  /** The referee stopped the game before its end. */
  readonly isClosed?: true;
}

import type { AnyMove, BotLevel, Outcome, Random, Seat } from "#rules";
import type { Review } from "./findings.ts";
import type { Puzzles } from "./puzzle.ts";
import type { GradedLevel } from "./skill.ts";

export type { Chart, Decision, Review } from "./findings.ts";

/** Advice for the seat that is to move. Each game adds what its board can draw. */
export interface Hint {
  /** All of the advice in a sentence or two, for a terminal or a screen reader. */
  readonly text: string;
  /** True unless the advice is exact. */
  readonly estimate: boolean;
}

/** One move of a finished match, with what its seat knew before and after. */
export interface PlayedMove<Move extends AnyMove = AnyMove, View extends object = object> {
  /** Its position in the record's `moves`, from 0. */
  readonly index: number;
  readonly seat: Seat;
  readonly move: Move;
  readonly before: View;
  readonly after: View;
}

export interface FinishedMatch<Move extends AnyMove = AnyMove, View extends object = object> {
  /**
   * Every seat's moves, without resignations and time-outs. A match that was taken up from another's
   * position lacks the moves that led there, so the first may come in the middle of a turn or round.
   */
  readonly moves: readonly PlayedMove<Move, View>[];
  /** The resignations and time-outs. */
  readonly forfeits?: readonly PlayedMove<AnyMove, View>[];
  /** The reviewed seat's view at the end. */
  readonly view: View;
  readonly outcome: Outcome;
}

/** From 0 to 1. */
export type Progress = (done: number) => void;

export interface DailyDeal {
  readonly options: object;
  /** By seat: a bot's level, or `null` for the player. */
  readonly bots: readonly (BotLevel | null)[];
}

/**
 * What a game knows beyond its rules. Everything is worked out from a seat's view, and is bounded
 * by work done, never by the clock.
 */
export interface Engine<
  Move extends AnyMove = AnyMove,
  View extends object = object,
  GameHint extends Hint = Hint,
> {
  /** Loads any table that only some games need: for the game of this view, or else for all. */
  prepare?(view?: View): Promise<void>;
  /** For a game whose options choose a table: loads the one that dealing with these needs. */
  prepareToDeal?(options: object): Promise<void>;
  /** A legal move for a seat that is to move. */
  botMove(level: BotLevel, view: View, seat: Seat, random: Random): Move;
  hint(view: View, seat: Seat): GameHint;
  /** For a game whose hint is slow to finish: ever fuller ones, each after a short step. */
  explore?(view: View, seat: Seat): Iterable<GameHint>;
  review(match: FinishedMatch<Move, View>, seat: Seat, onProgress?: Progress): Review;
  readonly puzzles: Puzzles<Move, View>;
  readonly daily: {
    deal(random: Random): DailyDeal;
    /** Raised from 1 when the scoring changes. An attempt keeps the edition in which it began. */
    readonly edition?: number;
    /** What the board gets, from the player's view at the end, resigned or not. */
    score(view: View, seat: Seat, outcome: Outcome, edition?: number): number;
  };
  /** For a rated game: each bot's fixed rating. A game with the beginner bot is never rated. */
  readonly botRatings?: Readonly<Record<GradedLevel, number>>;
}

/** How a game recognises one of its positions. It loads no engine, so a page can ask at once. */
export interface Spoilers<View extends object = object, Options extends object = object> {
  /** Whether advice on `asked` would also be advice on `live`, a position in a ranked game. */
  spoils(asked: View, live: View): boolean;
  /** For a game whose options can name any position to start from: that position. */
  startOf?(options: Options): View;
}

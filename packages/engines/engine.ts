import type { AnyMove, BotLevel, Outcome, Random, Seat } from "#rules";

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
  /** Every seat's moves, without resignations and time-outs. */
  readonly moves: readonly PlayedMove<Move, View>[];
  /** The resignations and time-outs. */
  readonly forfeits?: readonly PlayedMove<AnyMove, View>[];
  /** The reviewed seat's view at the end. */
  readonly view: View;
  readonly outcome: Outcome;
}

/** One of a seat's choices beside the best one. The texts are short, and in a player's words. */
export interface Decision {
  /** The position in the record's `moves` of the move that was chosen. */
  readonly index: number;
  /** When it was: "Turn 4, throw 2". */
  readonly title: string;
  readonly played: string;
  readonly best: string;
  /** 0 for a best choice. Orders the decisions, and is comparable only within one review. */
  readonly cost: number;
  /** What it cost, or why it was right: "Cost 3.20 points", "Turned a win into a draw". */
  readonly verdict: string;
  readonly estimate: boolean;
  /** More to know: the words missed, the codes left. */
  readonly notes?: readonly string[];
  /** How to try again from just before this choice, in the same seat, against a bot. */
  readonly retry?: { readonly options: object; readonly level: BotLevel };
}

export interface Chart {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  /** One for each point. */
  readonly labels: readonly string[];
  readonly series: readonly { readonly name: string; readonly values: readonly number[] }[];
  /** Marks for the y axis, when plain numbers would not do: loss, draw, win. */
  readonly ticks?: readonly { readonly value: number; readonly label: string }[];
  readonly scale?: "linear" | "log";
}

/** One shape for every game, so that one page and one terminal screen can show any review. */
export interface Review {
  readonly summary: string;
  readonly figures: readonly { readonly label: string; readonly value: string }[];
  readonly chart: Chart;
  /** In the order of play. */
  readonly decisions: readonly Decision[];
  /** True if any part is not exact. */
  readonly estimate: boolean;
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
  /** A legal move for a seat that is to move. */
  botMove(level: BotLevel, view: View, seat: Seat, random: Random): Move;
  hint(view: View, seat: Seat): GameHint;
  review(match: FinishedMatch<Move, View>, seat: Seat, onProgress?: Progress): Review;
  readonly daily: {
    deal(random: Random): DailyDeal;
    /** What the board gets, from the player's view at the end, resigned or not. */
    score(view: View, seat: Seat, outcome: Outcome): number;
  };
  /** For a rated game: each bot's fixed rating. */
  readonly botRatings?: Readonly<Record<BotLevel, number>>;
}

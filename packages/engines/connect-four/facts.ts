// What this engine finds for a hint, a review or a puzzle, and `wording.ts` puts into words.
import type { Board } from "#rules/connect-four/index.ts";
import type { Hint } from "../engine.ts";
import type { Choice } from "../findings.ts";
import type { Value } from "./book.ts";

export interface ColumnHint {
  readonly column: number;
  /** For the player who takes it, with perfect play after. `unknown` is past the work limit. */
  readonly value: "win" | "draw" | "loss" | "unknown";
  /** How many more tokens the winner plays, where the search could afford to count them. */
  readonly moves?: number;
  readonly best: boolean;
}

export interface ConnectFourHint extends Hint {
  /** The open columns, from left to right. */
  readonly columns: readonly ColumnHint[];
}

export type Oversight = "missed-win" | "missed-block" | "gave-win" | "missed-trap" | "allowed-trap";

/** A move, with the reviewed seat's prospects on either side of it: `null` if too deep. */
export interface Swing {
  readonly column: number;
  readonly from: Value | null;
  readonly to: Value | null;
}

export interface ChoiceFacts extends Swing {
  /** Of both players' moves, from 1. */
  readonly number: number;
  /** Before the move. */
  readonly board: Board;
  /** For a mistake, the columns that would have been right. */
  readonly better: readonly number[];
  /** For an oversight, where the four or the trap was. */
  readonly at: readonly number[];
  /** The opponent's move just before, if it was a mistake. */
  readonly gift: Swing | null;
  readonly feat: Feat | null;
  /** For a mistake: the moves in the short win that it missed, or that it allowed. */
  readonly missedWinIn: number | null;
  readonly allowedWinIn: number | null;
}

export type Feat = "only-move" | "trap" | "four" | "block" | "sound";

export interface ConnectFourChoice extends Choice<ChoiceFacts> {
  readonly oversight: Oversight | null;
}

export interface GameFacts {
  /** The moves that led to the start, in a game that was tried again. */
  readonly givenMoves: number;
  /** At the start, and after each move. */
  readonly values: readonly (Value | null)[];
  readonly slips: number;
  readonly gifts: number;
}

export interface PuzzleFacts {
  /** The best first. */
  readonly answers: readonly ColumnHint[];
  /** Whether the value of every other column is known. */
  readonly isRestSolved: boolean;
  /** Whether the first answer blocks a four. */
  readonly blocks: boolean;
  /** The columns in which it threatens one. */
  readonly threats: readonly number[];
}

// This file imports only types, so a page can use it without loading an engine.
import type { AnyMove, Random, Seat } from "#rules";

export const GRADES = ["easy", "medium", "hard"] as const;

export type Grade = (typeof GRADES)[number];

/** A position in which one move, or a few alike, is clearly best. Plain data. */
export interface Puzzle<Move extends AnyMove = AnyMove, View extends object = object> {
  readonly view: View;
  readonly seat: Seat;
  readonly seatCount: number;
  /** What to look for. */
  readonly task: string;
  readonly answer: Move;
  /** Every right answer, by a name that is the same in any position: a word, a code, a column. */
  readonly answerNames?: readonly string[];
  /** The answer in words, and why it is right. */
  readonly reason: string;
  /** The dictionary words that the reason names. */
  readonly words?: readonly string[];
}

export interface Marking {
  readonly isRight: boolean;
  /** What is wrong with the move, without giving the answer away. Empty if it is right. */
  readonly fault: string;
}

export interface Puzzles<Move extends AnyMove = AnyMove, View extends object = object> {
  /** `options` are those of the game's that the reader's language implies. */
  deal(grade: Grade, random: Random, options?: object): Puzzle<Move, View>;
  /** Makes a puzzle of a position from a game, if it has a clear answer. */
  pose(view: View, seat: Seat): Puzzle<Move, View> | null;
  /** `view` is a puzzle's. */
  mark(view: View, move: Move): Marking;
}

export const RIGHT: Marking = { isRight: true, fault: "" };

export function wrong(fault: string): Marking {
  return { isRight: false, fault };
}

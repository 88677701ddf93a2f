import type { Grade, Hint, Marking, Puzzle, Review } from "#engines";
import type { Appraisal, FoundWord } from "#engines/adagrams/index.ts";
import type { AnyMove, GameId, MatchRecord, Seat } from "#rules";

export type Question =
  | { readonly type: "hint"; readonly game: GameId; readonly view: object; readonly seat: Seat }
  /** A hint for a tool. Where it is slow to finish, each fuller one is sent as it is found. */
  | { readonly type: "explore"; readonly game: GameId; readonly view: object; readonly seat: Seat }
  | { readonly type: "words"; readonly hand: readonly string[] }
  | { readonly type: "puzzle"; readonly game: GameId; readonly grade: Grade }
  | { readonly type: "mark"; readonly game: GameId; readonly view: object; readonly move: AnyMove }
  | { readonly type: "coaching"; readonly record: MatchRecord; readonly seat: Seat }
  | { readonly type: "appraisals"; readonly hands: readonly (readonly string[])[] }
  /** Why a daily's record is not of the challenge that its seed deals, if it is not. */
  | { readonly type: "daily-fault"; readonly record: MatchRecord }
  | { readonly type: "review"; readonly record: MatchRecord; readonly seat: Seat };

export interface Answers {
  readonly hint: Hint;
  readonly explore: Hint;
  readonly words: Readonly<Record<"common" | "rare", readonly FoundWord[]>>;
  readonly puzzle: Puzzle;
  readonly mark: Marking;
  /** A review, and its worst mistakes as puzzles. */
  readonly coaching: { readonly review: Review; readonly puzzles: readonly Puzzle[] };
  readonly appraisals: Appraisal[];
  readonly "daily-fault": string | null;
  readonly review: Review;
}

/** A reply carries the id of its question. */
export interface Numbered<Message> {
  readonly id: number;
  readonly message: Message;
}

/** Any number of `progress` and `draft`, and then one of the others. */
export type Reply =
  | { readonly type: "progress"; readonly done: number }
  | { readonly type: "draft"; readonly hint: Hint }
  | { readonly type: "answer"; readonly answer: Answers[keyof Answers] }
  | { readonly type: "refused"; readonly reason: string }
  | { readonly type: "failed" };

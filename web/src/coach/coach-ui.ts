import type { Component } from "svelte";
import type { Decision } from "#engines";
import type { Choice } from "#engines/findings.ts";

export interface MomentProps<GameChoice extends Choice = Choice> {
  readonly decision: Decision<GameChoice>;
  /** What lay on the table, what was played there, or what was best. */
  readonly part: "scene" | "played" | "best";
}

/** The default export of `games/GAME/coach.ts`: what a review and the player's page need. */
export interface CoachUi<View extends object = object, GameChoice extends Choice = Choice> {
  /** Draws a part of a decision with the game's pieces, and says it in words. */
  readonly Moment: Component<MomentProps<GameChoice>>;
  /** For each kind of oversight, what to say to a player who makes a habit of it. */
  readonly habits: Readonly<Record<string, () => string>>;
  /** For a game whose hint is only a clue: the best move itself, for a review to say in its place. */
  answerText?(decision: Decision<GameChoice>): string;
  /** The query that opens a position in the game's tool. */
  toolQuery(view: View): string;
}

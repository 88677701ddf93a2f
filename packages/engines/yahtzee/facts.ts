// What this engine finds for a hint, a review or a puzzle, and `wording.ts` puts into words.
import type { Category, Dice } from "#rules/yahtzee/index.ts";
import type { Hint } from "../engine.ts";
import type { Choice } from "../findings.ts";
import type { Breakdown } from "./breakdown.ts";
import type { Act, RankedOption } from "./options.ts";

export interface YahtzeeOption extends RankedOption {
  /** "Keep the three sixes", "Full house for 25". */
  readonly label: string;
}

export interface YahtzeeHint extends Hint {
  /** The final total with best play from here. */
  readonly expected: number;
  /** Every keep and box, best first; none before the first throw. */
  readonly options: readonly YahtzeeOption[];
}

export type Oversight =
  | "unused-throws"
  | "passed-up"
  | "broke-straight"
  | "broke-set"
  | "filled-face"
  | "upper-bonus"
  | "early-chance"
  | "needless-zero"
  | "fewer-points";

export interface ChoiceFacts {
  readonly turn: number;
  readonly throws: number;
  /** From the lowest. */
  readonly dice: Dice;
  readonly played: Act;
  readonly best: Act;
  /** For a best choice that did not grab the most points this turn: the one that would have. */
  readonly temptation: Act | null;
}

export interface YahtzeeChoice extends Choice<ChoiceFacts> {
  readonly oversight: Oversight | null;
}

export interface GameFacts extends Omit<Breakdown, "effects"> {
  /** The expected final total at the start and after each turn. */
  readonly course: readonly { readonly asPlayed: number; readonly luckAlone: number }[];
}

export interface PuzzleFacts {
  readonly best: Act;
  readonly runnerUp: Act;
  /** In points. */
  readonly margin: number;
  /** For a keep, the box that most of its promise lies in. */
  readonly aim: Category | undefined;
  readonly helpsBonus: boolean;
}

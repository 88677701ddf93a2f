// What this engine finds for a hint, a review or a puzzle, and `wording.ts` puts into words.
import type { Seat } from "#rules";
import type { Category, Dice } from "#rules/yahtzee/index.ts";
import type { Hint } from "../engine.ts";
import type { Choice } from "../findings.ts";
import type { Breakdown } from "./breakdown.ts";
import type { Loss } from "./losses.ts";
import type { Act, RankedOption } from "./options.ts";

export interface YahtzeeOption extends RankedOption {
  /** "Keep the three sixes", "Full house for 25". */
  readonly label: string;
  /** Its `chance` if it has one, and else its `expected`: "7.9%", "254.6". */
  readonly figure: string;
}

export interface YahtzeeHint extends Hint {
  /** The final total after the best option, if the rest is played for the total. */
  readonly expected: number;
  /** Of winning with best play, from 0 to 1, a tie counting half. `null` without a rival. */
  readonly chance: number | null;
  /** Each seat's chance as this turn began; none without a rival. */
  readonly chances: readonly number[];
  /** Every keep and box, best first; none before the first throw. */
  readonly options: readonly YahtzeeOption[];
}

/** What it takes to pass rivals who have all finished. */
export interface Goal {
  readonly points: number;
  readonly turns: number;
  /** Whether the upper bonus could be among them. */
  readonly hasBonus: boolean;
}

/** How the player to move stands against their rivals. */
export interface Score {
  /** Over the best of the rivals' totals. */
  readonly lead: number;
  readonly goal: Goal | null;
}

export interface HintFacts extends Pick<YahtzeeHint, "expected" | "chance" | "estimate"> {
  readonly best: RankedOption | undefined;
  readonly score: Score | null;
  /** The option that averages most points, if it wins clearly less often. */
  readonly decoy: RankedOption | null;
}

export type Oversight =
  | "ignored-score"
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
  readonly loss: Loss;
  /** The chance of winning after each, while there is a rival and the result is open. */
  readonly chances: { readonly played: number; readonly best: number } | null;
  readonly goal: Goal | null;
  /** For a best choice that did not grab the most points this turn: the one that would have. */
  readonly temptation: Act | null;
  /** For a best choice: as in a hint. */
  readonly decoy: RankedOption | null;
}

export interface YahtzeeChoice extends Choice<ChoiceFacts> {
  readonly oversight: Oversight | null;
}

/** One seat's turn, and the reviewed seat's chance of winning before and after it. */
export interface Swing {
  readonly seat: Seat;
  /** From 1. */
  readonly turn: number;
  readonly scored: Act;
  readonly earnedUpperBonus: boolean;
  readonly before: number;
  readonly after: number;
}

export interface ContestFacts {
  readonly seat: Seat;
  readonly seatCount: number;
  /** The best total among the rivals who stayed, or the score to beat. `null` if cut short. */
  readonly rivalTotal: number | null;
  readonly hasLeft: boolean;
  readonly start: number;
  readonly swings: readonly Swing[];
  /** The position in `swings` of the turn that decided the game, if one did. */
  readonly decidedBy: number | null;
  readonly estimate: boolean;
}

export interface GameFacts extends Omit<Breakdown, "effects"> {
  /** The expected final total at the start, which is turn 0, and after each turn. */
  readonly course: readonly {
    readonly turn: number;
    readonly asPlayed: number;
    readonly luckAlone: number;
  }[];
  /** `null` for a game without a rival. */
  readonly contest: ContestFacts | null;
}

export interface PuzzleFacts {
  readonly best: RankedOption;
  readonly runnerUp: RankedOption;
  /** For a keep, the box that most of its promise lies in. */
  readonly aim: Category | undefined;
  readonly helpsBonus: boolean;
  /** For a box, whether the dice score poorly in it. */
  readonly isSacrifice: boolean;
  readonly estimate: boolean;
  readonly decoy: RankedOption | null;
}

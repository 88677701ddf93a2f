// What this engine finds for a hint, a review or a puzzle, and `wording.ts` puts into words.
import type { ScoredWord, WordLanguage } from "#rules/adagrams/index.ts";
import type { Hint } from "../engine.ts";
import type { Choice, Findings } from "../findings.ts";
import type { Appraisal } from "./par.ts";
import type { FoundWord } from "./words.ts";

/** Enough to hunt for a word, without giving it away. */
export interface WordClue {
  readonly length: number;
  readonly firstLetter: string;
  readonly score: number;
}

export interface HintFacts {
  /** What to hunt for: par, and after that the curiosity. */
  readonly target: WordClue | null;
  /** `null` if the hand spells nothing. */
  readonly best: WordClue | null;
  /** Par. */
  readonly common: WordClue | null;
  /** Whether the seat has already played a word that scores as much as par. */
  readonly reachedPar: boolean;
  /** The score of the seat's best word, or 0. */
  readonly soFar: number;
}

/** Every word of a hand, best first. */
export interface Survey extends Appraisal {
  readonly common: readonly FoundWord[];
  readonly rarer: readonly FoundWord[];
  readonly obscure: readonly FoundWord[];
}

/** Only `explore` gives the survey, which gives the answer away. */
export type AdagramsHint = Hint & HintFacts & { readonly survey?: Survey };

export type Oversight = "extension" | "long-word" | "high-tile";

/** One hand, as the reviewed seat played it. */
export interface RoundFacts extends Appraisal {
  /** From 1. */
  readonly round: number;
  readonly language: WordLanguage;
  readonly hand: readonly string[];
  /** The seat's best word. */
  readonly played: ScoredWord | null;
  /** The best word of all. */
  readonly best: FoundWord | null;
  /** The common words that score more than the seat's, best first. */
  readonly missed: readonly FoundWord[];
  /** How many the hand spells. */
  readonly words: number;
  /** False if the game ended before the seat had had its go at the hand. It then counts for nothing. */
  readonly isJudged: boolean;
}

export interface GameFacts {
  /** The seat's best words, added up, whoever won the rounds. */
  readonly points: number;
  readonly par: number;
  /** A percentage, in which a round above par makes up for one below. */
  readonly share: number;
}

/** Its `cost` is the points by which it fell short of par. */
export interface RoundChoice extends Choice<RoundFacts> {
  readonly oversight: Oversight | null;
}

export type AdagramsFindings = Findings<GameFacts, RoundChoice>;

export interface PuzzleFacts {
  readonly par: FoundWord;
  /** The other common words that score as much. */
  readonly equals: readonly FoundWord[];
  /** The common words with the next best score. */
  readonly runnersUp: readonly FoundWord[];
}

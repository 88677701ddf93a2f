// A review is made in two steps: an engine finds facts, and its game's `wording.ts` words them.
import type { BotLevel } from "#rules";

/** One of a seat's choices, weighed against the best one. */
export interface Choice<Facts extends object = object> {
  /** The position in the record's `moves` of the move that was chosen. */
  readonly index: number;
  /** 0 for a best choice. Orders the choices, and is comparable only within one review. */
  readonly cost: number;
  readonly estimate: boolean;
  /** For a mistake that a person could have seen, its kind, such as `missed-block`. */
  readonly oversight: string | null;
  /** The game's own: enough to word the choice, and to draw it. */
  readonly facts: Facts;
  /** The options that start a new match just before this choice, in a game that has such. */
  readonly retry?: { readonly options: object; readonly level: BotLevel };
}

/** What is found of a seat's play as a whole. */
export interface Assessment<Facts extends object = object> {
  /** Out of 100, on the scale of `skill.ts`. `null` if too little was played to tell. */
  readonly skill: number | null;
  /** A percentile, from 1 to 99. `null` where nothing was left to chance. */
  readonly luck: number | null;
  /** The `index` of the choice to be proudest of. */
  readonly bestMoment: number | null;
  /** True if any part is not exact. */
  readonly estimate: boolean;
  readonly facts: Facts;
}

export interface Findings<
  Facts extends object,
  GameChoice extends Choice,
> extends Assessment<Facts> {
  /** In the order of play. */
  readonly choices: readonly GameChoice[];
}

/** The texts are short, and in a player's words. */
export interface ChoiceWords {
  /** When it was: "Turn 4, throw 2". */
  readonly title: string;
  /** The part of the game that it shares with other choices, if any: "Turn 4". */
  readonly stage?: string;
  /** What lay on the table, for where it is not drawn. */
  readonly scene?: string;
  readonly played: string;
  /** The same as `played` for a best choice. */
  readonly best: string;
  /** What it cost, or why it was right: "Cost 3 points", "Turned a win into a draw". */
  readonly verdict: string;
  /** For an oversight, what there was to see. For the best moment, what was good about it. */
  readonly why?: string;
  /** More to know: the words missed, the codes left. */
  readonly notes?: readonly string[];
  /** The dictionary words that these texts may name, so that a page can offer their meanings. */
  readonly words?: readonly string[];
}

export interface Chart {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  /** One for each point. An empty one leaves its point unnamed on the axis. */
  readonly labels: readonly string[];
  /** Fuller names for the points, where the labels don't tell them apart. */
  readonly captions?: readonly string[];
  readonly series: readonly { readonly name: string; readonly values: readonly number[] }[];
  /** Marks for the y axis, when plain numbers would not do: loss, draw, win. */
  readonly ticks?: readonly { readonly value: number; readonly label: string }[];
  readonly scale?: "linear" | "log";
  /** Follows each value: "%". */
  readonly unit?: string;
  /** A point to single out, by its position. */
  readonly mark?: { readonly at: number; readonly label: string };
}

export interface ReviewWords {
  /** A line or two, to stand under Skill and Luck in the result. */
  readonly takeaway: string;
  /** What happened, to open the review. */
  readonly summary: string;
  readonly figures: readonly { readonly label: string; readonly value: string }[];
  readonly chart: Chart;
  /** The dictionary words that the summary may name. */
  readonly words?: readonly string[];
}

export type Decision<GameChoice extends Choice = Choice> = GameChoice & ChoiceWords;

/** One shape for every game, so that one page and one terminal screen can show any review. */
export interface Review<Facts extends object = object, GameChoice extends Choice = Choice>
  extends Assessment<Facts>, ReviewWords {
  /** In the order of play. */
  readonly decisions: readonly Decision<GameChoice>[];
}

export interface ReviewWording<Facts extends object, GameChoice extends Choice> {
  whole(findings: Findings<Facts, GameChoice>): ReviewWords;
  choice(choice: GameChoice, findings: Findings<Facts, GameChoice>): ChoiceWords;
}

export function wordReview<Facts extends object, GameChoice extends Choice>(
  findings: Findings<Facts, GameChoice>,
  wording: ReviewWording<Facts, GameChoice>,
): Review<Facts, GameChoice> {
  const { choices, ...assessment } = findings;
  return {
    ...assessment,
    ...wording.whole(findings),
    decisions: choices.map((choice) => ({ ...choice, ...wording.choice(choice, findings) })),
  };
}

/** The `index` of the first choice of the highest merit, if any has some. A mistake has none. */
export function bestMomentOf<GameChoice extends Choice>(
  choices: readonly GameChoice[],
  meritOf: (choice: GameChoice) => number,
): number | null {
  const [best] = choices.filter(({ cost }) => cost === 0).sort((a, b) => meritOf(b) - meritOf(a));
  return best && meritOf(best) > 0 ? best.index : null;
}

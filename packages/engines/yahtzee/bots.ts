import { itemAt, sum, type BotLevel, type Random } from "#rules";
import { CATEGORIES, ROLLS_PER_TURN, scoreDice } from "#rules/yahtzee/index.ts";
import type { Category, Dice, Move, View } from "#rules/yahtzee/index.ts";
import { adviceOn, type Tables } from "./advice.ts";
import { isRealChoice, positionIn, rankOptions } from "./options.ts";
import { BOXES, isOpen, type State } from "./state.ts";
import type { PointsToCome } from "./turn.ts";

interface Player {
  /** How it sees the turns to come. */
  readonly pointsToCome: PointsToCome;
  /** The most by which it misjudges an option, in points. */
  readonly blur: number;
  /** Whether it thinks of keeping these faces out of the dice on the table. */
  readonly thinksOf: (kept: Dice, view: View) => boolean;
}

/** What a regular player hopes to get from each box. */
const PAR: Readonly<Record<Category, number>> = {
  ones: 2,
  twos: 4,
  threes: 6,
  fours: 8,
  fives: 10,
  sixes: 12,
  "three-of-a-kind": 17,
  "four-of-a-kind": 11,
  "full-house": 17,
  "small-straight": 24,
  "large-straight": 25,
  yahtzee: 12,
  chance: 21,
};

const OPTIONS_WEIGHED = 4;

/** The points with which a beginner is content. */
const GOOD_ENOUGH = 8;

export function parOfOpenBoxes(state: State): number {
  return sum(BOXES.map((box) => (isOpen(state, box) ? PAR[itemAt(CATEGORIES, box)] : 0)));
}

function isLargestSet(kept: Dice, dice: Dice): boolean {
  const alike = (face: number): number => dice.filter((die) => die === face).length;
  return new Set(kept).size === 1 && kept.length === Math.max(...dice.map(alike));
}

/** A casual player collects whatever there is most of, unless a straight is staring at them. */
function isObviousKeep(kept: Dice, { dice }: View): boolean {
  if (scoreDice(dice, "small-straight") > 0) return scoreDice(kept, "small-straight") > 0;
  return isLargestSet(kept, dice);
}

/** A beginner throws once more at most, and only if no box pays well enough already. */
function isImpatientKeep(kept: Dice, { dice, rollsLeft, choices }: View): boolean {
  const isContent = Object.values(choices).some((points) => points >= GOOD_ENOUGH);
  return rollsLeft === ROLLS_PER_TURN - 1 && !isContent && isLargestSet(kept, dice);
}

function playerAt(level: Exclude<BotLevel, "perfect">, optimal: PointsToCome): Player {
  const anything = (): boolean => true;
  return {
    beginner: { pointsToCome: () => 0, blur: 8, thinksOf: isImpatientKeep },
    easy: { pointsToCome: () => 0, blur: 8, thinksOf: isObviousKeep },
    medium: { pointsToCome: parOfOpenBoxes, blur: 3.5, thinksOf: anything },
    hard: { pointsToCome: optimal, blur: 3, thinksOf: anything },
  }[level];
}

/** The perfect bot plays to win. The others play for their own total, and look at no other sheet. */
export function botMove(tables: Tables, level: BotLevel, view: View, random: Random): Move {
  if (view.dice.length === 0) return { type: "roll", keep: [] };
  if (level === "perfect") return itemAt(adviceOn(tables, view).options, 0).move;

  const { pointsToCome, blur, thinksOf } = playerAt(level, tables.pointsToCome);
  const options = rankOptions(pointsToCome, positionIn(view))
    .filter(isRealChoice)
    .filter(({ act }) => !("faces" in act) || thinksOf(act.faces, view));
  // With little at stake the mistakes are small too, so that no move looks absurd.
  const stake = itemAt(options, 0).expected - itemAt(options, options.length - 1).expected;
  const doubt = Math.min(blur, stake / 4);
  return options
    .slice(0, OPTIONS_WEIGHED)
    .map(({ move, expected }) => ({ move, seems: expected + doubt * wobble(random) }))
    .reduce((chosen, next) => (next.seems > chosen.seems ? next : chosen)).move;
}

/** From -1 to 1. */
function wobble(random: Random): number {
  return random(2001) / 1000 - 1;
}

// A sheet's expected final total starts at 254.59 and ends as its total. Only two things move it:
// a throw, which is luck, and a choice that is not the best, which gives points away.
import { itemAt, sum, type Seat } from "#rules";
import { CATEGORIES, emptySheet, openBoxes } from "#rules/yahtzee/index.ts";
import type { Move, View } from "#rules/yahtzee/index.ts";
import type { FinishedMatch, PlayedMove } from "../engine.ts";
import { pointsLost } from "./losses.ts";
import { expectedTotal, optionFor, positionIn, rankOptions } from "./options.ts";
import type { PointsToCome } from "./turn.ts";

/** One of a seat's moves, and what it did to the expected total. */
export interface MoveEffect {
  /** From 1. */
  readonly turn: number;
  readonly luck: number;
  readonly cost: number;
  /** The expected final total afterwards. */
  readonly expected: number;
}

/** `total` = `start` + `luck` − `givenAway` − `unplayed`. */
export interface Breakdown {
  readonly effects: readonly MoveEffect[];
  readonly start: number;
  readonly luck: number;
  readonly givenAway: number;
  /** What was still expected when a game was cut short. */
  readonly unplayed: number;
  readonly total: number;
}

export function breakdownOf(
  pointsToCome: PointsToCome,
  { moves, view }: FinishedMatch<Move, View>,
  seat: Seat,
): Breakdown {
  const effects = moves.flatMap((move) => (move.seat === seat ? effectOf(pointsToCome, move) : []));
  // A game that is tried again starts in the middle, from what was expected there.
  const [first] = effects;
  const start = first
    ? first.expected - first.luck + first.cost
    : expectedTotal(pointsToCome, emptySheet());
  const { total } = itemAt(view.sheets, seat);
  return {
    effects,
    start,
    luck: sum(effects.map(({ luck }) => luck)),
    givenAway: sum(effects.map(({ cost }) => cost)),
    unplayed: (effects.at(-1)?.expected ?? start) - total,
    total,
  };
}

function effectOf(pointsToCome: PointsToCome, played: PlayedMove<Move, View>): MoveEffect {
  const { seat, move, before, after } = played;
  const { sheet } = positionIn(before);
  const turn = CATEGORIES.length - openBoxes(sheet.boxes).length + 1;
  const expected =
    move.type === "score"
      ? expectedTotal(pointsToCome, itemAt(after.sheets, seat))
      : itemAt(rankOptions(pointsToCome, positionIn(after)), 0).expected;
  const effect = { turn, expected };
  if (before.dice.length === 0) {
    return { ...effect, cost: 0, luck: expected - expectedTotal(pointsToCome, sheet) };
  }

  const options = rankOptions(pointsToCome, positionIn(before));
  const best = itemAt(options, 0);
  const cost = pointsLost(optionFor(options, before.dice, move), best);
  return { ...effect, cost, luck: expected - (best.expected - cost) };
}

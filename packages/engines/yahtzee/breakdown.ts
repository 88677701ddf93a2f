// A sheet's expected final total starts at 254.59 and ends as its total. Only two things move it:
// a throw, which is luck, and a choice that is not the best, which gives points away.
import { itemAt, sum, type Seat } from "#rules";
import { CATEGORIES, emptySheet, openBoxes } from "#rules/yahtzee/index.ts";
import type { Move, View } from "#rules/yahtzee/index.ts";
import type { FinishedMatch, PlayedMove, Progress } from "../engine.ts";
import { costOf, expectedTotal, optionFor } from "./options.ts";
import { positionIn, rankOptions, type Position, type RankedOption } from "./options.ts";
import type { PointsToCome } from "./turn.ts";

/** One of a seat's moves, and what it did to the expected total. */
export interface MoveEffect {
  readonly index: number;
  /** From 1. */
  readonly turn: number;
  /** Left out for a turn's first throw, where there is nothing to choose. */
  readonly choicePoint?: ChoicePoint;
  readonly luck: number;
  readonly cost: number;
  /** The expected final total afterwards. */
  readonly expected: number;
}

export interface ChoicePoint {
  readonly position: Position;
  readonly played: RankedOption;
  readonly best: RankedOption;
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
  onProgress?: Progress,
): Breakdown {
  const effects = moves
    .filter((move) => move.seat === seat)
    .map((move, done, all) => {
      onProgress?.(done / all.length);
      return effectOf(pointsToCome, move);
    });
  onProgress?.(1);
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
  const { index, seat, move, before, after } = played;
  const { sheet } = positionIn(before);
  const turn = CATEGORIES.length - openBoxes(sheet.boxes).length + 1;
  const expected =
    move.type === "score"
      ? expectedTotal(pointsToCome, itemAt(after.sheets, seat))
      : itemAt(rankOptions(pointsToCome, positionIn(after)), 0).expected;
  const effect = { index, turn, expected };
  if (before.dice.length === 0) {
    return { ...effect, cost: 0, luck: expected - expectedTotal(pointsToCome, sheet) };
  }

  const position = positionIn(before);
  const options = rankOptions(pointsToCome, position);
  const [best, chosen] = [itemAt(options, 0), optionFor(options, before.dice, move)];
  const cost = costOf(chosen, best);
  const choicePoint = { position, played: chosen, best: cost > 0 ? best : chosen };
  return { ...effect, choicePoint, cost, luck: expected - (best.expected - cost) };
}

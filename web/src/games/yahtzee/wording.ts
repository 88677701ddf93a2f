import type { Seat } from "#rules";
import { itemAt } from "#rules/lists.ts";
import { CATEGORY_NAMES, ROLLS_PER_TURN, scoreDice } from "#rules/yahtzee/categories.ts";
import type { View } from "#rules/yahtzee/game.ts";
import { isJoker } from "#rules/yahtzee/sheet.ts";
import * as t from "#text/yahtzee-board";
import { nameOf } from "../common/seats.ts";
import type { Position } from "../game-ui.ts";
import { isMidTurn, latestScorer } from "./turns.ts";

export function tipFor(view: View): string {
  if (!isMidTurn(view)) return t.tipThrow();
  return view.rollsLeft > 0 ? t.tipKeep() : t.tipScore();
}

/** The line beside the dice, about the sheet of `owner`. */
export function caption(position: Position<View>, owner: Seat): string {
  const { view, names } = position;
  if (isMidTurn(view)) {
    if (isJoker(itemAt(view.sheets, owner).boxes, view.dice)) return t.joker();
    if (scoreDice(view.dice, "yahtzee") > 0)
      return t.fiveAlike({ title: CATEGORY_NAMES.yahtzee() });
    return view.rollsLeft > 0
      ? t.throwOf({ count: view.rolls.length, all: ROLLS_PER_TURN })
      : t.lastThrow();
  }
  const scorer = position.outcome ? owner : latestScorer(view);
  const category = view.latestTurns[scorer]?.category;
  if (!category) return "";
  const points = itemAt(view.sheets, scorer).boxes[category] ?? 0;
  const box = CATEGORY_NAMES[category]();
  return names.length > 1
    ? t.scoredBy({ name: nameOf(position, scorer), points, box })
    : t.scoredAlone({ points, box });
}

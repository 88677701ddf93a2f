import type { Seat } from "#rules";
import { itemAt } from "#rules/lists.ts";
import { plural } from "#rules/text.ts";
import { CATEGORY_NAMES, ROLLS_PER_TURN, scoreDice } from "#rules/yahtzee/categories.ts";
import type { View } from "#rules/yahtzee/game.ts";
import { isJoker } from "#rules/yahtzee/sheet.ts";
import { nameOf } from "../common/seats.ts";
import type { Position } from "../game-ui.ts";
import { isMidTurn, latestScorer } from "./turns.ts";

export function tipFor(view: View): string {
  if (!isMidTurn(view)) return "Throw five dice, up to three times a turn.";
  return view.rollsLeft > 0
    ? "Tap dice to keep them, or score in a box."
    : "Now choose a box. Each is filled only once.";
}

/** The line beside the dice, about the sheet of `owner`. */
export function caption(position: Position<View>, owner: Seat): string {
  const { view, names } = position;
  if (isMidTurn(view)) {
    if (isJoker(itemAt(view.sheets, owner).boxes, view.dice))
      return "A joker! It goes in a marked box.";
    if (scoreDice(view.dice, "yahtzee") > 0) return `${CATEGORY_NAMES.yahtzee()}!`;
    return view.rollsLeft > 0
      ? `Throw ${view.rolls.length} of ${ROLLS_PER_TURN}`
      : "Last throw: time to score";
  }
  const scorer = position.outcome ? owner : latestScorer(view);
  const category = view.latestTurns[scorer]?.category;
  if (!category) return "";
  const points = plural(itemAt(view.sheets, scorer).boxes[category] ?? 0, "point");
  const who = names.length > 1 ? `${nameOf(position, scorer)} took ` : "";
  return `${who}${points} in ${CATEGORY_NAMES[category]()}`;
}

// Whom the player to move has to beat.
import { itemAt, range, type Seat } from "#rules";
import { hasDeparted } from "#rules/departures.ts";
import { openBoxes, type View } from "#rules/yahtzee/index.ts";
import type { ScoreToBeat } from "../score-to-beat.ts";
import type { Score } from "./facts.ts";
import { isBonusInPlay, isDone, sideOf, type Side } from "./side.ts";
import { FULL_STATE } from "./state.ts";

/** As much of a view as advice needs. */
export type Situation = Pick<View, "sheets" | "turn" | "dice" | "rollsLeft" | "departed"> &
  ScoreToBeat;

/** The seats that are still in the game, in the order of play from the one that is to move. */
export function seatsFromTurn(view: Situation): Seat[] {
  const { sheets, turn } = view;
  return range(sheets.length)
    .map((later) => (turn + later) % sheets.length)
    .filter((seat) => seat === turn || !hasDeparted(view, seat));
}

/** In the order of `seatsFromTurn`, and then any score to beat. */
export function rivalsIn(view: Situation): Side[] {
  const seated = seatsFromTurn(view).map((seat) => sideOf(itemAt(view.sheets, seat)));
  const target = view.toBeat === undefined ? [] : [{ state: FULL_STATE, total: view.toBeat }];
  return [...seated.slice(1), ...target];
}

/** Whether any part of this game was played against someone, who may since have left it. */
export function isContest({ sheets, toBeat }: Situation): boolean {
  return sheets.length > 1 || toBeat !== undefined;
}

/** `null` without a rival. */
export function scoreIn(view: Situation): Score | null {
  const rivals = rivalsIn(view);
  if (rivals.length === 0) return null;
  const sheet = itemAt(view.sheets, view.turn);
  const lead = sheet.total - Math.max(...rivals.map(({ total }) => total));
  if (lead > 0 || !rivals.every(isDone)) return { lead, goal: null };
  const turns = openBoxes(sheet.boxes).length;
  return { lead, goal: { points: 1 - lead, turns, hasBonus: isBonusInPlay(sheet) } };
}

import type { Seat } from "#rules";
import { itemAt, range } from "#rules/lists.ts";
import { CATEGORY_NAMES, ROLLS_PER_TURN, scoreDice } from "#rules/yahtzee/categories.ts";
import type { Move, Roll, Turn, View } from "#rules/yahtzee/game.ts";
import { choicesFor, fillBox, openBoxes, turnsTaken, type Sheet } from "#rules/yahtzee/sheet.ts";
import * as t from "#text/yahtzee-board";
import { sentences, speaker } from "../common/seats.ts";
import type { Frame, Position } from "../game-ui.ts";

const THROW_MS = 850;
/** How long a sheet stays with its new score, before the next player's takes its place. */
const SCORE_MS = 1100;

/** Whether the dice on the table have yet to be scored. */
export function isMidTurn({ choices }: View): boolean {
  return Object.keys(choices).length > 0;
}

/** Seats take turns in order, so of those with the most boxes filled it is the last. */
export function latestScorer(view: View): Seat {
  const taken = view.sheets.map((_, seat) => turnsTaken(view, seat));
  const most = Math.max(...taken);
  return most === 0 ? 0 : taken.lastIndexOf(most);
}

export function predict(view: View, seat: Seat, move: Move): Frame<View> | null {
  if (move.type !== "score" || !isMidTurn(view)) return null;
  const sheet = fillBox(itemAt(view.sheets, seat), move.category, view.dice);
  if (!sheet.ok) return null;
  const frame = scored(view, seat, { rolls: view.rolls, category: move.category }, sheet.value);
  const goesStraightOn = view.sheets.length === 1 && openBoxes(sheet.value.boxes).length > 0;
  return goesStraightOn ? { ...frame, holdMs: 0 } : frame;
}

/** Each throw that was not seen, and each sheet with its new score. */
export function between(before: View, after: View): Frame<View>[] {
  const frames: Frame<View>[] = [];
  const latest = (): View => frames.at(-1)?.view ?? before;
  const showThrows = (seat: Seat, rolls: readonly Roll[]): void => {
    const seen = latest().turn === seat && isMidTurn(latest()) ? latest().rolls.length : 0;
    for (const count of range(rolls.length + 1).slice(seen + 1)) {
      frames.push(thrown(latest(), seat, rolls.slice(0, count)));
    }
  };

  for (const offset of range(after.sheets.length)) {
    const seat = (before.turn + offset) % after.sheets.length;
    const turn = after.latestTurns[seat];
    // Further behind than a turn, there is nothing to go on.
    if (!turn || turnsTaken(after, seat) !== turnsTaken(before, seat) + 1) continue;
    showThrows(seat, turn.rolls);
    frames.push(scored(latest(), seat, turn, itemAt(after.sheets, seat)));
  }
  showThrows(after.turn, after.rolls.slice(0, -1));
  return frames;
}

export function narrate(before: View, after: Position<View>): string {
  const { view } = after;
  const scorer = view.sheets.findIndex(
    (_, seat) => turnsTaken(view, seat) > turnsTaken(before, seat),
  );
  const category = view.latestTurns[scorer]?.category;
  if (category) {
    const [old, sheet] = [itemAt(before.sheets, scorer), itemAt(view.sheets, scorer)];
    const points = sheet.boxes[category] ?? 0;
    const bonus = sheet.total - old.total - points;
    return sentences(
      speaker(after, scorer) + t.saidScore({ box: CATEGORY_NAMES[category](), points }),
      bonus > 0 && t.saidBonus({ points: bonus }),
      t.saidTotal({ points: sheet.total }),
    );
  }
  const isSameThrow =
    isMidTurn(before) && before.turn === view.turn && before.rollsLeft === view.rollsLeft;
  if (!isMidTurn(view) || isSameThrow) return "";
  return sentences(
    `${speaker(after, view.turn)}${view.dice.join(", ")}.`,
    scoreDice(view.dice, "yahtzee") > 0 && t.fiveAlike({ title: CATEGORY_NAMES.yahtzee() }),
    t.saidThrowsLeft({ count: view.rollsLeft }),
  );
}

function thrown(base: View, seat: Seat, rolls: readonly Roll[]): Frame<View> {
  const dice = rolls.at(-1)?.dice ?? [];
  const choices = choicesFor(itemAt(base.sheets, seat).boxes, dice);
  const rollsLeft = ROLLS_PER_TURN - rolls.length;
  const view = { ...base, turn: seat, rolls, dice, rollsLeft, choices };
  return { view, toMove: [seat], holdMs: THROW_MS };
}

function scored(base: View, seat: Seat, turn: Turn, sheet: Sheet): Frame<View> {
  const sheets = base.sheets.with(seat, sheet);
  const latestTurns = base.latestTurns.with(seat, turn);
  const view = { ...base, sheets, latestTurns, rollsLeft: 0, choices: {} };
  return { view, toMove: [seat], holdMs: SCORE_MS };
}

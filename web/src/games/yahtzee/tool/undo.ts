// Undo works on the pad as it now stands, which another tab may have changed. So a step says only
// what it changed, and taking it back touches nothing else.
import { itemAt } from "#rules/lists.ts";
import { CATEGORIES } from "#rules/yahtzee/categories.ts";
import type { Boxes, Sheet } from "#rules/yahtzee/sheet.ts";
import { corrected, entriesOn, type Pad } from "./pad.ts";

interface SheetChange {
  readonly seat: number;
  readonly was: Partial<Boxes>;
  readonly now: Partial<Boxes>;
  readonly addedBonus: number;
}

/** A box that was scored or corrected, dice that were kept, or a new game. */
export interface Step {
  readonly changes: readonly SheetChange[];
  /** With the throw, if the step changed that. */
  readonly before: Partial<Pick<Pad, "turn" | "dice" | "rollsLeft" | "edition">>;
  readonly after: { readonly edition: number | undefined; readonly entries: number };
}

export function stepBetween(before: Pad, after: Pad): Step {
  const { turn, dice, rollsLeft, edition } = before;
  const isSameThrow = turn === after.turn && dice === after.dice;
  return {
    changes: before.sheets.flatMap((was, seat) => changeIn(seat, was, itemAt(after.sheets, seat))),
    before: isSameThrow ? { edition } : { turn, dice, rollsLeft, edition },
    after: { edition: after.edition, entries: entriesOn(after.sheets) },
  };
}

/** `null` if what the step did has since been changed, or can't be parted from what followed. */
export function undone(pad: Pad, { changes, before, after }: Step): Pad | null {
  const isLatest = entriesOn(pad.sheets) === after.entries;
  const standsAlone = changes.length > 0 && before.edition === after.edition;
  const isIntact = changes.every(({ seat, now }) =>
    CATEGORIES.every((box) => !(box in now) || pad.sheets[seat]?.boxes[box] === now[box]),
  );
  if (pad.edition !== after.edition || !isIntact || !(isLatest || standsAlone)) return null;

  const reverted = changes.reduce(
    (next, { seat, was, addedBonus }) =>
      corrected(next, seat, was, itemAt(next.sheets, seat).yahtzeeBonus - addedBonus),
    pad,
  );
  return isLatest ? { ...reverted, ...before, edition: before.edition } : reverted;
}

function changeIn(seat: number, was: Sheet, now: Sheet): SheetChange[] {
  const boxes = CATEGORIES.filter((box) => was.boxes[box] !== now.boxes[box]);
  const changedOn = (sheet: Sheet): Partial<Boxes> =>
    Object.fromEntries(boxes.map((box) => [box, sheet.boxes[box]]));
  const addedBonus = now.yahtzeeBonus - was.yahtzeeBonus;
  const isChanged = boxes.length > 0 || addedBonus !== 0;
  return isChanged ? [{ seat, was: changedOn(was), now: changedOn(now), addedBonus }] : [];
}

import { DICE, scoreDice, UPPER_CATEGORIES } from "#rules/yahtzee/index.ts";
import type { Dice, Sheet } from "#rules/yahtzee/index.ts";
import type { Oversight } from "./facts.ts";
import { NOTICEABLE_CHANCE, type Loss } from "./losses.ts";
import type { Act, Position, RankedOption } from "./options.ts";
import { isBonusInPlay } from "./side.ts";

/** In points. Nobody could be expected to see less. */
const NOTICEABLE = 2;
const CLEARLY_MORE = 8;
/** Three of each face make the upper bonus. */
const PACE = 3;

interface ChoicePoint {
  readonly position: Position;
  readonly played: RankedOption;
  readonly best: RankedOption;
}

/** The kind of a mistake, if it is one that a person could have seen. */
export function oversightIn({ position, played, best }: ChoicePoint, loss: Loss): Oversight | null {
  if (loss.points === 0 && loss.chance >= NOTICEABLE_CHANCE) return "ignored-score";
  if (loss.points < NOTICEABLE && loss.chance < NOTICEABLE_CHANCE) return null;
  const [did, should, { sheet }] = [played.act, best.act, position];
  if ("faces" in did) {
    if ("faces" in should) return betweenKeeps(did.faces, should.faces, sheet);
    return should.points > 0 ? "passed-up" : null;
  }
  if ("faces" in should) return "unused-throws";

  const isOffPace = leadOf(did) < Math.min(0, leadOf(should));
  const wastedASet = leadOf(should) >= 0 && faceOf(should) > 0 && faceOf(did) === 0;
  if (isBonusInPlay(sheet) && (isOffPace || wastedASet)) return "upper-bonus";
  if (did.points === 0 && should.points > 0) return "needless-zero";
  if (should.points >= did.points + CLEARLY_MORE) return "fewer-points";
  return did.category === "chance" ? "early-chance" : null;
}

function betweenKeeps(kept: Dice, better: Dice, { boxes }: Sheet): Oversight | null {
  const isStraight = (dice: Dice): boolean => scoreDice(dice, "small-straight") > 0;
  const isSet = (dice: Dice): boolean => new Set(dice).size === 1;
  const isFilled = ([face = 0]: Dice): boolean =>
    UPPER_CATEGORIES.some((box, at) => at + 1 === face && boxes[box] !== null);
  if (kept.length === DICE) return "unused-throws";
  if (isStraight(better) && !isStraight(kept)) return "broke-straight";
  if (isSet(better) && better.length >= PACE && !better.every((die, at) => kept[at] === die)) {
    return kept.filter((die) => die === better[0]).length < better.length ? "broke-set" : null;
  }
  return isSet(kept) && isFilled(kept) && isSet(better) && !isFilled(better) ? "filled-face" : null;
}

/** The face that an upper box counts, or else 0. */
export function faceOf(act: Act): number {
  return "category" in act ? UPPER_CATEGORIES.findIndex((box) => box === act.category) + 1 : 0;
}

/** How far a box puts the sheet ahead of the pace for the upper bonus. */
export function leadOf(act: Act): number {
  return "points" in act && faceOf(act) > 0 ? act.points - PACE * faceOf(act) : 0;
}

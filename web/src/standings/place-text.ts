import type { Placing } from "#api";
import * as t from "#text/standings";
import { ordinal } from "#web/platform/format/numbers.ts";

/** A board's total leaves out a player who is not listed on it. */
export function playersBeside(total: number, isListed = true): number {
  return total + (isListed ? 0 : 1);
}

/** "4th of 31". */
export function placeText({ entry, total, isListed }: Placing): string {
  return t.placeOf({ place: ordinal(entry.rank), total: playersBeside(total, isListed) });
}

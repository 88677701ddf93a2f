import type { Placing } from "#api";
import { grouped } from "#rules/text.ts";
import { ordinal } from "#web/platform/format/numbers.ts";

/** A board's total leaves out a player who is not listed on it. */
export function playersBeside({ total, isListed }: Placing): number {
  return total + (isListed === false ? 1 : 0);
}

/** "4th of 31". */
export function placeText(placing: Placing): string {
  return `${ordinal(placing.entry.rank)} of ${grouped(playersBeside(placing))}`;
}

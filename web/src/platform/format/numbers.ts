import * as common from "#text/common";

/** "1st", "1,012th". */
export function ordinal(place: number): string {
  return common.ordinal({ place });
}

export function playersText(count: number): string {
  return common.players({ count });
}

/** A mean, with a decimal only where it is small enough to need one. */
export function rounded(value: number): number {
  return Number(value.toFixed(value < 20 ? 1 : 0));
}

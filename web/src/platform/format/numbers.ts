import { grouped } from "#rules/text.ts";

/** "1st", "1,012th". */
export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return grouped(number) + ((!isTeen && ["th", "st", "nd", "rd"][number % 10]) || "th");
}

export function playersText(count: number): string {
  return `${grouped(count)} ${count === 1 ? "player" : "players"}`;
}

/** A mean, with a decimal only where it is small enough to need one. */
export function rounded(value: number): number {
  return Number(value.toFixed(value < 20 ? 1 : 0));
}

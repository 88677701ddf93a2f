import { addDays, DAY, daysBetween, startOf, type Day } from "#api/days.ts";
import { DAILY_GRACE_MS } from "#api/limits.ts";
import { range } from "#rules/lists.ts";

export * from "#api/days.ts";

export const SECOND = 1000;
export const HOUR = 60 * 60 * SECOND;

/** Both ends are included. */
export function daysFrom(first: Day, last: Day): Day[] {
  return range(daysBetween(first, last) + 1).map((later) => addDays(first, later));
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** An attempt begun late in a day has an hour more in which to finish. */
export function closeOfDaily(day: Day): number {
  return startOf(day) + DAY + DAILY_GRACE_MS;
}

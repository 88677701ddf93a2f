// The calendar of the dailies, which goes by UTC.
export const DAY = 86_400_000;

/** A UTC day: "2026-12-25". */
export type Day = string;

export function dayOf(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

export function startOf(day: Day): number {
  return Date.parse(day);
}

export function addDays(day: Day, days: number): Day {
  return dayOf(startOf(day) + days * DAY);
}

export function daysBetween(first: Day, last: Day): number {
  return (startOf(last) - startOf(first)) / DAY;
}

export function mondayOf(day: Day): Day {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

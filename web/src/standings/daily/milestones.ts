import type { DailyTotals, Streak } from "#api";
import type { Day } from "#api/days.ts";

/** Whether that day's score beat every earlier one. A first score has nothing to beat. */
export function isPersonalBest(totals: DailyTotals | undefined, day: Day): boolean {
  return totals !== undefined && totals.played > 1 && totals.best.day === day;
}

/** Whether today has brought the streak to five days, or to a multiple of ten. */
export function isRoundStreak({ current, keptToday }: Streak): boolean {
  return keptToday && (current === 5 || current % 10 === 0);
}

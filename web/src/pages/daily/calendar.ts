import type { PlayedDay } from "#api";
import { addDays, daysBetween, mondayOf, type Day } from "#api/days.ts";
import { range } from "#rules/lists.ts";

export interface CalendarDay {
  readonly day: Day;
  /** A `forgiven` day is the one missed day that a streak may have between two kept ones. */
  readonly mark: "kept" | "forgiven" | null;
}

const WEEK = 7;
const MOST_WEEKS = 5;

/** From Monday to Sunday. It starts no earlier than the player did, so it shows no misses before that. */
export function weeksOf(today: Day, newestFirst: readonly PlayedDay[]): CalendarDay[][] {
  const kept = new Set(
    newestFirst
      .filter(({ games }) => Object.values(games).some(({ isCutShort }) => !isCutShort))
      .map(({ day }) => day),
  );
  const markOf = (day: Day): CalendarDay["mark"] => {
    if (kept.has(day)) return "kept";
    const next = addDays(day, 1);
    return kept.has(addDays(day, -1)) && (kept.has(next) || next === today) ? "forgiven" : null;
  };

  const thisMonday = mondayOf(today);
  const since = daysBetween(mondayOf(newestFirst.at(-1)?.day ?? today), thisMonday) / WEEK;
  const weeks = Math.min(since + 1, MOST_WEEKS);
  return range(weeks).map((week) =>
    range(WEEK)
      .map((weekday) => addDays(thisMonday, (week + 1 - weeks) * WEEK + weekday))
      .map((day) => ({ day, mark: markOf(day) })),
  );
}

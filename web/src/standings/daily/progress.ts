import type { Daily, DailyTotals, Streak, Today } from "#api";
import { DAY, dayOf, startOf, type Day } from "#api/days.ts";
import { GAME_IDS } from "#rules/titles.ts";

type DoneDaily = Extract<Daily, { state: "done" }>;

/** The day as a visitor has it, who is not made a player just for looking. */
export function untouchedDay(now: number): Today {
  const day = dayOf(now);
  return {
    day,
    resetsAt: new Date(startOf(day) + DAY).toISOString(),
    challenges: GAME_IDS.map((game) => ({ state: "new", game })),
    streak: { current: 0, best: 0, keptToday: false },
  };
}

export function doneDailies({ challenges }: Today): DoneDaily[] {
  return challenges.filter((daily) => daily.state === "done");
}

/** Whether that day's score beat every earlier one. A first score has nothing to beat. */
export function isPersonalBest(totals: DailyTotals | undefined, day: Day): boolean {
  return totals !== undefined && totals.played > 1 && totals.best.day === day;
}

/** Whether today has brought the streak to five days, or to a multiple of ten. */
export function isRoundStreak({ current, keptToday }: Streak): boolean {
  return keptToday && (current === 5 || current % 10 === 0);
}

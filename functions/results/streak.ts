import type { Streak } from "#api";
import { sum } from "#rules";
import { dayOf, daysBetween, type Day } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import { playerItem } from "../players/player.ts";
import type { Store } from "../store/store.ts";
import { update } from "../store/update.ts";

/** Days in a row on which a daily was finished. Both ends are included. */
type Span = readonly [first: Day, last: Day];

/** Spans, in order, and not a count: days may be recorded twice, or out of order. */
export type Calendar = readonly Span[];

const FORGIVEN_DAYS = 1;

export const streakAt = playerItem<Calendar>("streak");

export async function addToStreak(store: Store, playerId: string, day: Day): Promise<void> {
  await update(store, streakAt(playerId), (calendar = []) => withDay(calendar, day));
}

export async function streakOf({ store, now }: Services, playerId: string): Promise<Streak> {
  return streakIn((await store.get(streakAt(playerId)))?.data ?? [], dayOf(now()));
}

export function withDay(calendar: Calendar, day: Day): Calendar {
  if (calendar.some(([first, last]) => first <= day && day <= last)) return calendar;
  const spans = [...calendar, [day, day] as const].sort(([a], [b]) => daysBetween(b, a));
  return runsOf(spans, 0).map((run): Span => [run[0]?.[0] ?? day, run.at(-1)?.[1] ?? day]);
}

export function streakIn(calendar: Calendar, today: Day): Streak {
  const lengths = runsOf(calendar, FORGIVEN_DAYS).map((run) =>
    sum(run.map(([first, last]) => daysBetween(first, last) + 1)),
  );
  const lastDay = calendar.at(-1)?.[1];
  // Today is not missed until it is over.
  const isAlive = lastDay !== undefined && daysBetween(lastDay, today) <= FORGIVEN_DAYS + 1;
  return {
    current: isAlive ? (lengths.at(-1) ?? 0) : 0,
    best: Math.max(0, ...lengths),
    keptToday: lastDay === today,
  };
}

/** Groups the spans that have no more than `missed` days between them. */
function runsOf(calendar: Calendar, missed: number): Span[][] {
  const runs: Span[][] = [];
  for (const span of calendar) {
    const run = runs.at(-1);
    const end = run?.at(-1)?.[1];
    if (run && end && daysBetween(end, span[0]) <= missed + 1) run.push(span);
    else runs.push([span]);
  }
  return runs;
}

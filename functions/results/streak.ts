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

const streakAt = playerItem<Calendar>("streak");

export async function addToStreak(store: Store, playerId: string, day: Day): Promise<void> {
  await update(store, streakAt(playerId), (calendar = []) => withDay(calendar, day));
}

export async function streakOf(services: Services, playerId: string): Promise<Streak> {
  const [calendar, { days }] = await Promise.all([
    services.store.get(streakAt(playerId)),
    services.pauses(),
  ]);
  return streakIn(calendar?.data ?? [], dayOf(services.now()), days);
}

export function withDay(calendar: Calendar, day: Day): Calendar {
  if (calendar.some(([first, last]) => first <= day && day <= last)) return calendar;
  const spans = [...calendar, [day, day] as const].sort(([a], [b]) => daysBetween(b, a));
  return runsOf(spans, (last, next) => daysBetween(last, next) === 1).map((run): Span => [
    run[0]?.[0] ?? day,
    run.at(-1)?.[1] ?? day,
  ]);
}

/** A day on which the site was paused is not missed, and nor is today until it is over. */
export function streakIn(calendar: Calendar, today: Day, paused: readonly Day[] = []): Streak {
  const carriesOn = (last: Day, next: Day): boolean => {
    const excused = paused.filter((day) => last < day && day < next).length;
    return daysBetween(last, next) - 1 - excused <= FORGIVEN_DAYS;
  };
  const lengths = runsOf(calendar, carriesOn).map((run) =>
    sum(run.map(([first, last]) => daysBetween(first, last) + 1)),
  );
  const lastDay = calendar.at(-1)?.[1];
  const isAlive = lastDay !== undefined && carriesOn(lastDay, today);
  return {
    current: isAlive ? (lengths.at(-1) ?? 0) : 0,
    best: Math.max(0, ...lengths),
    keptToday: lastDay === today,
  };
}

/** Groups each span with the one before, if `joins` holds of the days that face each other. */
function runsOf(calendar: Calendar, joins: (last: Day, next: Day) => boolean): Span[][] {
  const runs: Span[][] = [];
  for (const span of calendar) {
    const run = runs.at(-1);
    const end = run?.at(-1)?.[1];
    if (run && end && joins(end, span[0])) run.push(span);
    else runs.push([span]);
  }
  return runs;
}

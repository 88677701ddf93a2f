import type { Daily, Today } from "#api";
import { sum } from "#rules/lists.ts";
import { GAME_IDS } from "#rules/titles.ts";
import { DAY_MS } from "#web/platform/format/day.ts";

export type DoneDaily = Extract<Daily, { state: "done" }>;

export const POINTS_EACH = 100;
export const POINTS_IN_ALL = POINTS_EACH * GAME_IDS.length;

/** The day as a visitor has it, who is not made a player just for looking. */
export function untouchedDay(now: number): Today {
  const start = now - (now % DAY_MS);
  return {
    day: new Date(start).toISOString().slice(0, 10),
    resetsAt: new Date(start + DAY_MS).toISOString(),
    challenges: GAME_IDS.map((game) => ({ state: "new", game })),
    streak: { current: 0, best: 0, keptToday: false },
  };
}

export function doneDailies({ challenges }: Today): DoneDaily[] {
  return challenges.filter((daily) => daily.state === "done");
}

export function pointsOf(today: Today): number {
  return sum(doneDailies(today).map(({ points }) => points));
}

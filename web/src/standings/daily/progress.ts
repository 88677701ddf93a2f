import type { Daily, Today } from "#api";
import { DAY, dayOf, startOf } from "#api/days.ts";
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

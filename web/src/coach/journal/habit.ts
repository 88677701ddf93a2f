import type { Entry } from "./journal.ts";

export interface Habit {
  readonly oversight: string;
  readonly games: number;
  readonly of: number;
}

const LATEST_GAMES = 10;
const FEWEST_GAMES = 3;

/** The oversight made in most of the latest games, if that is three of them and half or more. */
export function habitIn(entries: readonly Entry[]): Habit | null {
  const latest = entries.slice(-LATEST_GAMES);
  const made = latest.flatMap(({ oversights }) => oversights);
  const [commonest] = [...new Set(made)]
    .map((oversight) => ({ oversight, games: made.filter((it) => it === oversight).length }))
    .sort((a, b) => b.games - a.games);
  const isHabit = commonest && commonest.games >= Math.max(FEWEST_GAMES, latest.length / 2);
  return isHabit ? { ...commonest, of: latest.length } : null;
}

// The one set of games that every figure under Progress counts: the server's, and this device's.
import type { GameStats, Stats } from "#api";
import * as t from "#text/me-progress";
import type { Entry } from "#web/coach/journal/journal.ts";
import { connect } from "#web/platform/workers/connect.ts";
import { hasPlayedHere } from "#web/play/device/played-here.ts";
import type { countWithDevice } from "./worker.ts";

export const UNPLAYED: GameStats = {
  played: 0,
  scored: 0,
  best: null,
  mean: null,
  rating: null,
  against: {},
  recent: [],
};

export interface CountedGames {
  readonly games: Stats["games"];
  /** The ids of those that people played against each other on this device, and so have no Skill. */
  readonly shared: readonly string[];
}

export async function countGames(served: Stats["games"]): Promise<CountedGames> {
  if (!hasPlayedHere()) return { games: served, shared: [] };
  const worker = connect<typeof countWithDevice>(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  try {
    return await worker.call((count) => count(served));
  } catch {
    throw new Error(t.notCounted());
  } finally {
    worker.stop();
  }
}

/** What the journal has of the games that are counted, in their order. */
export function entriesFor({ recent }: GameStats, entries: readonly Entry[]): Entry[] {
  return recent.flatMap(({ matchId }) => entries.find((entry) => entry.matchId === matchId) ?? []);
}

// The games that are played on this device, in IndexedDB. The page and the referee's worker share it.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { MatchSummary } from "#api";
import type { LocalMatch } from "#referee/local-match.ts";

/** To change it, migrate older entries as they are read, and add a fixture. */
export const FORMAT = 1;

interface Schema extends DBSchema {
  matches: { key: string; value: { format: number; match: LocalMatch } };
  /** Written with its match, so that a list needs neither the rules nor any log. */
  summaries: { key: string; value: MatchSummary };
}

/** A connection lasts for one piece of work, so that no tab ever holds up an upgrade. */
export async function withDatabase<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const db = await openDB<Schema>("parlour", 1, {
    upgrade(created) {
      created.createObjectStore("matches");
      created.createObjectStore("summaries");
    },
  });
  return work(db).finally(() => db.close());
}

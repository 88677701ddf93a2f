import { ApiError } from "#api/transport.ts";
import { summaryOf, type LocalMatch } from "#referee/local-match.ts";
import type { LocalStore } from "#referee/local-store.ts";
import * as t from "#text/play";
import { FORMAT, withDatabase } from "./database.ts";

export interface DeviceStore extends LocalStore {
  /** The matches that storage would not take. They last as long as the page. */
  readonly unsaved: ReadonlyMap<string, LocalMatch>;
}

export function deviceStore(): DeviceStore {
  const unsaved = new Map<string, LocalMatch>();
  return {
    unsaved,
    read: async (id) => unsaved.get(id) ?? load(id),
    async write(match) {
      try {
        const wasNewer = await saveIfNewer(match);
        unsaved.delete(match.id);
        return wasNewer;
      } catch {
        const isNewer = match.version > (unsaved.get(match.id)?.version ?? 0);
        if (isNewer) unsaved.set(match.id, match);
        return isNewer;
      }
    },
  };
}

async function load(id: string): Promise<LocalMatch | undefined> {
  const saved = await withDatabase((db) => db.get("matches", id)).catch(() => undefined);
  if (!saved || saved.format === FORMAT) return saved?.match;
  throw new ApiError(410, "newer-format", t.newerFormat());
}

/** One transaction, so of two tabs that move at once only one succeeds. */
function saveIfNewer(match: LocalMatch): Promise<boolean> {
  return withDatabase(async (db) => {
    const transaction = db.transaction(["matches", "summaries"], "readwrite");
    const matches = transaction.objectStore("matches");
    async function save(): Promise<boolean> {
      const saved = await matches.get(match.id);
      if (saved && saved.match.version >= match.version) return false;
      await matches.put({ format: FORMAT, match }, match.id);
      await transaction.objectStore("summaries").put(summaryOf(match), match.id);
      return true;
    }
    const [wasNewer] = await Promise.all([save(), transaction.done]);
    return wasNewer;
  });
}

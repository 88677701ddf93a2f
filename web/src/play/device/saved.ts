// What pages other than the table need of the games on this device.
import type { MatchSummary } from "#api";
import type { DeviceSummary } from "#referee/referee.ts";
import { withDatabase } from "./database.ts";

/** Newest first. None, where storage is blocked. */
export async function savedMatches(): Promise<DeviceSummary[]> {
  const summaries = await withDatabase((db) => db.getAll("summaries")).catch(() => []);
  return summaries.sort(newestFirst);
}

export function newestFirst(one: MatchSummary, other: MatchSummary): number {
  return other.createdAt.localeCompare(one.createdAt);
}

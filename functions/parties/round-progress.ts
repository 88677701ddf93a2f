import {
  logUnnoted,
  noteProgress,
  progressNotesOf,
  progressOf,
  type Progress,
} from "../matches/progress-notes.ts";
import type { Services } from "../platform/services.ts";
import { readMatches } from "../play/read-many.ts";
import { collect } from "../store/store.ts";
import type { Round } from "./party.ts";

/** By id, for those of these matches that exist. One that has no note is read, and given one. */
export async function progressInRound(
  services: Services,
  partyId: string,
  { challengeId, number }: Round,
  matchIds: readonly string[],
): Promise<ReadonlyMap<string, Progress>> {
  if (matchIds.length === 0) return new Map();
  const notes = await collect(services.store.list(progressNotesOf(partyId, challengeId ?? number)));
  const progress = new Map(notes.map(({ data }) => [data.matchId, data.progress]));
  const unnoted = matchIds.filter((id) => !progress.has(id));
  const matches = [...(await readMatches(services, unnoted)).values()];
  await Promise.all(
    matches.map((match) => noteProgress(services, match).catch(logUnnoted(services))),
  );
  for (const match of matches) progress.set(match.id, progressOf(match));
  return progress;
}

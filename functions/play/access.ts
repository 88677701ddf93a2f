// Whatever acts on a match reads and writes it here, so that a passed deadline applies first.
import { isId } from "../base/ids.ts";
import { found } from "../base/problem.ts";
import { allDone } from "../base/tasks.ts";
import { afterDowntimes } from "../matches/downtime.ts";
import {
  isMultiDevice,
  isOver,
  isReadyToStart,
  matchAt,
  statusOf,
  type Notice,
  type StoredMatch,
} from "../matches/match.ts";
import { newNotices, nextDue, withNotices } from "../matches/notices.ts";
import { addOfferPointers, addPointers } from "../matches/pointers.ts";
import { noteAnyProgress } from "../matches/progress-notes.ts";
import { applyDeadline, begin, isOverdue } from "../matches/progress.ts";
import type { Services } from "../platform/services.ts";
import { logUnnotified, notifyWatchers } from "../platform/watchers.ts";
import { subscriptionsAt } from "../players/subscriptions.ts";
import type { MatchReader } from "../results/ranked-slot.ts";
import { withRankingDecided } from "../results/ranked-start.ts";
import { recordResult } from "../results/record.ts";
import type { Store, Stored } from "../store/store.ts";
import { retryLostRaces, update } from "../store/update.ts";

type Change = (match: StoredMatch) => StoredMatch | Promise<StoredMatch>;
/** Whose request a change is. They will see its outcome. They may still be being read. */
type Actor = { readonly id: string } | Promise<{ readonly id: string }>;

/** The match as it now stands, or `null` if there is none. */
export async function readMatch(
  services: Services,
  id: string,
): Promise<Stored<StoredMatch> | null> {
  if (!isId(id)) return null;
  return retryLostRaces(async () => {
    const stored = await services.store.get(matchAt(id));
    if (!stored) return null;
    const read = await withDowntimesAllowedFor(services, stored);
    if (!read) return undefined;
    const now = services.now();
    if (isOverdue(read.data, now))
      return saveMatch(services, read, await applyDeadline(read.data, now));
    await recordIfDue(services, read.data);
    return read;
  });
}

/** A match from a list, which is read again only if time has changed it. */
export async function asItStands(services: Services, listed: StoredMatch): Promise<StoredMatch> {
  const { downtimes } = await services.pauses();
  const isStale = isOverdue(listed, services.now()) || afterDowntimes(listed, downtimes) !== listed;
  return isStale ? getMatch(services, listed.id) : listed;
}

/** `undefined` if it lost a race. */
async function withDowntimesAllowedFor(
  services: Services,
  read: Stored<StoredMatch>,
): Promise<Stored<StoredMatch> | undefined> {
  const match = afterDowntimes(read.data, (await services.pauses()).downtimes);
  if (match === read.data) return read;
  const saved = await services.store.replace(matchAt(match.id), read, match);
  if (saved && match.version !== read.data.version)
    await notifyIfWatched(services, match, match.version);
  return saved;
}

export function matchReader(services: Services): MatchReader {
  return async (id) => (await readMatch(services, id))?.data;
}

export async function getMatch(services: Services, id: string): Promise<StoredMatch> {
  return found((await readMatch(services, id))?.data, "match");
}

/** Applies `change`, again if someone else wrote first. Giving back the same match writes nothing. */
export function changeMatchIfAny(
  services: Services,
  id: string,
  change: Change,
  actor?: Actor,
): Promise<StoredMatch | null> {
  return retryLostRaces(async () => {
    const read = await readMatch(services, id);
    if (!read) return null;
    const changed = await change(read.data);
    if (changed === read.data) return changed;
    return (await saveMatch(services, read, changed, (await actor)?.id))?.data;
  });
}

export async function changeMatch(
  services: Services,
  id: string,
  change: Change,
  actor?: Actor,
): Promise<StoredMatch> {
  return found(await changeMatchIfAny(services, id, change, actor), "match");
}

/** The match with this id, made now unless an earlier or a rival request has made it. */
export function ensureMatch(
  services: Services,
  id: string,
  make: () => StoredMatch | Promise<StoredMatch>,
): Promise<StoredMatch> {
  return retryLostRaces(async () => {
    const existing = await readMatch(services, id);
    if (existing) return existing.data;
    const match = await make();
    const { store } = services;
    await allDone([addPointers(store, match, match.hostId), addOfferPointers(store, match)]);
    return (await saveMatch(services, undefined, match, match.hostId))?.data;
  });
}

/** One conditional write; `undefined` if it lost a race. A lobby that is ready starts. */
export async function saveMatch(
  services: Services,
  read: Stored<StoredMatch> | undefined,
  changed: StoredMatch,
  actorId?: string,
): Promise<Stored<StoredMatch> | undefined> {
  const { store, now } = services;
  const match = isReadyToStart(changed)
    ? await begin(
        await withRankingDecided(services, matchReader(services), changed),
        actorId,
        now(),
        services.playBots,
      )
    : changed;
  const news = await forSubscribers(store, newNotices(read?.data, match, actorId, now()));
  const noted = withNotices(read?.data, match, actorId, news);
  const next = { ...noted, version: match.version + 1, dueAt: dueTime(read?.data, noted) };

  const saved = await store.replace(matchAt(next.id), read, next);
  if (!saved) return undefined;
  const isNewPhase = !read || statusOf(read.data).phase !== statusOf(next).phase;
  await Promise.all([
    read && notifyIfWatched(services, read.data, next.version),
    isNewPhase &&
      next.follows &&
      notifyPreviousMatch(services, next.follows).catch(logUnnotified(services)),
    noteAnyProgress(services, read?.data, next),
    recordIfDue(services, next),
  ]);
  return saved;
}

/** Most players take no pushes, and then a move need not make its match due. */
async function forSubscribers(store: Store, news: readonly Notice[]): Promise<Notice[]> {
  const devices = await store.getMany(news.map(({ playerId }) => subscriptionsAt(playerId)));
  return news.filter((_, index) => devices[index]?.some(({ games }) => games));
}

async function notifyIfWatched(
  services: Services,
  match: StoredMatch,
  version: number,
): Promise<void> {
  const isWatched = isMultiDevice(match) || (match.watchedUntil ?? 0) > services.now();
  if (isWatched) await notifyWatchers(services, match.id, version);
}

/** A finished match shows what became of its rematch. That is joined on reading, so this may fail. */
async function notifyPreviousMatch(services: Services, id: string): Promise<void> {
  const { after } = await update(
    services.store,
    matchAt(id),
    (match) => match && { ...match, version: match.version + 1 },
  );
  if (after) await notifyIfWatched(services, after, after.version);
}

/** For what no page shows: the version stays, and nobody is notified. */
export async function retimeMatch(
  { store }: Services,
  read: Stored<StoredMatch>,
  times: Partial<Pick<StoredMatch, "deadline" | "dueAt" | "unready">>,
): Promise<StoredMatch | undefined> {
  return (await store.replace(matchAt(read.data.id), read, { ...read.data, ...times }))?.data;
}

/** A move may make the due time earlier but never later, so most moves write no index. */
function dueTime(before: StoredMatch | undefined, after: StoredMatch): number | null {
  if (before && isOver(before)) return before.dueAt;
  return Math.min(before?.dueAt ?? Infinity, after.endedAt ?? nextDue(after));
}

/** The result is safe in the match by now, so a failure here fails no request. */
async function recordIfDue(services: Services, match: StoredMatch): Promise<void> {
  if (!isOver(match) || match.dueAt === null) return;
  await recordResult(services, match).catch((error: unknown) =>
    services.log.error("Recording a result is left to the sweeper", error),
  );
}

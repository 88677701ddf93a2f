import * as v from "valibot";
import { MAX_PARTY_PLAYERS } from "#api";
import { isId } from "../base/ids.ts";
import { HOUR } from "../base/time.ts";
import {
  isMultiDevice,
  isOver,
  isRanked,
  matchAt,
  watchPassOf,
  type StoredMatch,
} from "../matches/match.ts";
import { partyAt } from "../parties/storage.ts";
import { forInvocation, type Invocation, type Services } from "../platform/services.ts";
import { forgetSocket, watch } from "../platform/watchers.ts";
import { update } from "../store/update.ts";

/** As much of API Gateway's WebSocket event as the handler uses. */
export interface SocketEvent {
  readonly requestContext: { readonly eventType: string; readonly connectionId: string };
  readonly body?: string | undefined;
}

export type SocketHandler = (
  event: SocketEvent,
  invocation: Invocation,
) => Promise<{ statusCode: number }>;

const watchSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ action: v.literal("watch"), matchId: v.string(), pass: v.optional(v.string()) }),
);

/** A client renews its watch every few minutes. */
const WATCH_LIFE = HOUR;

const BAD_MESSAGE = { code: "bad-message", detail: 'Send { "action": "watch", "matchId": "…" }.' };
const NO_SUCH_MATCH = { code: "no-such-match", detail: "There is no such match." };

/** Room for the sockets that sleeping phones leave behind. */
const MAX_WATCHERS_OF_A_PARTY = 3 * MAX_PARTY_PLAYERS;

export function createSocketHandler(shared: Services): SocketHandler {
  return async ({ requestContext: { eventType, connectionId }, body }, invocation) => {
    const services = forInvocation(shared, invocation);
    if (eventType === "DISCONNECT") await forgetSocket(services, connectionId);
    if (eventType === "MESSAGE") {
      // A page that hears nothing polls, so a slow post is no reason to raise an alarm.
      await services.sockets
        .post(connectionId, await answer(services, connectionId, body))
        .catch((error: unknown) => services.log.error("A watch went unanswered", error));
    }
    return { statusCode: 200 };
  };
}

async function answer(services: Services, connectionId: string, body: unknown): Promise<object> {
  const request = v.safeParse(watchSchema, body);
  if (!request.success) return BAD_MESSAGE;

  const { matchId, pass } = request.output;
  if (!isId(matchId)) return NO_SUCH_MATCH;
  const first = await services.store.get(matchAt(matchId));
  if (!first) return watchParty(services, connectionId, matchId);
  await watch(services, connectionId, matchId, pass === watchPassOf(first.data));
  // A change made before the watch was stored notified nobody, so the version is read again.
  const { after } = await update(
    services.store,
    matchAt(matchId),
    (match) => match && markedWatched(match, services.now()),
  );
  return after ? { matchId, version: after.version } : NO_SUCH_MATCH;
}

/** A move of a solo game looks for watchers only if the match says that there may be some. */
function markedWatched(match: StoredMatch, now: number): StoredMatch {
  const isMarked = (match.watchedUntil ?? 0) > now + WATCH_LIFE / 4;
  const hasNoMoreNews = isOver(match) && isRanked(match);
  return isMultiDevice(match) || isMarked || hasNoMoreNews
    ? match
    : { ...match, watchedUntil: now + WATCH_LIFE };
}

/** A party's id is watched as a match's is. */
async function watchParty(services: Services, connectionId: string, id: string): Promise<object> {
  if (!(await services.store.get(partyAt(id)))) return NO_SUCH_MATCH;
  await watch(services, connectionId, id, false, MAX_WATCHERS_OF_A_PARTY);
  const party = await services.store.get(partyAt(id));
  return party ? { matchId: id, version: party.data.version } : NO_SUCH_MATCH;
}

import { QUICK_MATCH } from "#api";
import type { SearchRequest } from "#api/matches/schemas.ts";
import { GAMES, type GameId } from "#rules";
import { problem } from "../base/problem.ts";
import { allDone } from "../base/tasks.ts";
import { dayOf, SECOND } from "../base/time.ts";
import { newMatch } from "../matches/lobby.ts";
import {
  hasFreeSeat,
  hasOpenSeat,
  isOver,
  isSeated,
  isWaiting,
  matchAt,
  playersIn,
  type StoredMatch,
} from "../matches/match.ts";
import { addPointers } from "../matches/pointers.ts";
import { cancelled, isOverdue } from "../matches/progress.ts";
import { enforceRateLimit } from "../platform/rate-limits.ts";
import type { Services } from "../platform/services.ts";
import { playerItems } from "../players/player.ts";
import type { Store, Stored } from "../store/store.ts";
import { retryLostRaces } from "../store/update.ts";
import { readMatch, retimeMatch, saveMatch } from "./access.ts";
import { acceptedBy, heardFrom, pairedWith } from "./pairing.ts";
import { hasQueueMovedOn, joinQueue, latestLobbies, type Pair } from "./queue.ts";

interface Searcher {
  readonly playerId: string;
  /** Whether they must accept their opponent before the game starts. */
  readonly askFirst: boolean;
}

/** The first release stored the id alone. */
interface Ticket {
  readonly matchId: string;
  readonly pair?: Pair;
  readonly takenAt?: number;
  /** For an offer: the request that tried for it. */
  readonly requestId?: string;
}

const BEING_QUEUED = "";

/** How long a request may take from joining the queue to taking its seat, before it counts as lost. */
const TIME_TO_SEAT = 6 * SECOND;

const SEARCH_TIMEOUT = QUICK_MATCH.goneAfterSeconds * SECOND;

/** By game: the lobby that a player last tried for, so that asking again finds the same match. */
export const TICKETS = playerItems<Ticket>("quick#");

export async function quickMatch(
  services: Services,
  game: GameId,
  playerId: string,
  { askFirst = false }: SearchRequest = {},
): Promise<StoredMatch> {
  if (GAMES[game].ranking.allTime !== "rating") throw problem("no-quick-match", { game });
  let limited: Promise<void> | undefined;
  const limitOnce = (): Promise<void> =>
    (limited ??= enforceRateLimit(services, "matches", playerId));
  return retryLostRaces(() => tryQueue(services, game, { playerId, askFirst }, limitOnce));
}

/** How many are searching and have not been paired. It writes nothing, not even a passed deadline. */
export async function countSearchers({ store, now }: Services, game: GameId): Promise<number> {
  const days = new Set([dayOf(now() - SEARCH_TIMEOUT), dayOf(now())]);
  const ids = await Promise.all([...days].map((day) => latestLobbies(store, game, day)));
  const lobbies = await store.getMany(ids.flat().map(matchAt));
  return lobbies.filter((lobby) => lobby && hasFreeSeat(lobby) && !isOverdue(lobby, now())).length;
}

async function tryQueue(
  services: Services,
  game: GameId,
  searcher: Searcher,
  limitOnce: () => Promise<void>,
): Promise<StoredMatch | undefined> {
  const { playerId } = searcher;
  const { store, now } = services;
  const ticket = await store.get(TICKETS.at(playerId, game));
  if (ticket) {
    const { matchId, takenAt = 0 } = ticket.data;
    const held = await readMatch(services, matchId);
    if (held && !isOver(held.data) && isSeated(held.data, playerId)) {
      return keepWaiting(services, searcher, ticket.data, held);
    }
    // Another request of this player's may be part of the way through.
    const isFresh = now() < takenAt + TIME_TO_SEAT;
    if (isFresh && matchId === BEING_QUEUED) return undefined;
    if (held ? hasFreeSeat(held.data) : isFresh)
      return enterLobby(services, game, searcher, matchId, held);
  }

  await limitOnce();
  const matchId = await takeTicket(services, game, playerId, ticket);
  if (matchId === undefined) return undefined;
  return enterLobby(services, game, searcher, matchId, await readMatch(services, matchId));
}

/** The ticket is held while its player joins the queue, so that two tabs don't take both of a pair. */
async function takeTicket(
  { store, now }: Services,
  game: GameId,
  playerId: string,
  old: Stored<Ticket> | undefined,
): Promise<string | undefined> {
  const [address, takenAt] = [TICKETS.at(playerId, game), now()];
  const held = await store.replace(address, old, { matchId: BEING_QUEUED, takenAt });
  if (!held) return undefined;
  const place = await joinQueue(store, game, dayOf(takenAt)).catch(async (error: unknown) => {
    await store.remove(address, held);
    throw error;
  });
  return (await store.replace(address, held, { ...place, takenAt }))?.data.matchId;
}

/** Whoever finds the lobby missing hosts it, and the other fills it. */
async function enterLobby(
  services: Services,
  game: GameId,
  searcher: Searcher,
  matchId: string,
  lobby: Stored<StoredMatch> | null,
): Promise<StoredMatch | undefined> {
  const { playerId, askFirst } = searcher;
  if (lobby && (!hasFreeSeat(lobby.data) || lobby.data.hostId === playerId)) return undefined;
  const match = lobby
    ? await pairedWith(services, lobby.data, playerId, askFirst)
    : newLobby(matchId, game, searcher, services.now());
  const saved = await saveMatch(services, lobby ?? undefined, match, playerId);
  return saved && withPointers(services.store, saved.data);
}

/** A host whose partner joined the queue and never came cancels the lobby, and queues again. */
async function keepWaiting(
  services: Services,
  searcher: Searcher,
  { pair, takenAt = 0 }: Ticket,
  held: Stored<StoredMatch>,
): Promise<StoredMatch | undefined> {
  const { store } = services;
  if (!isWaiting(held.data)) return withPointers(store, held.data);
  if (!hasOpenSeat(held.data)) return awaitAnswers(services, searcher, held);
  const now = services.now();
  const isPartnerLost =
    now >= takenAt + TIME_TO_SEAT &&
    (!pair || (await hasQueueMovedOn(store, held.data.play.game, pair, dayOf(now))));
  if (!isPartnerLost) return retimeMatch(services, held, renewedBy(searcher, now));
  await saveMatch(services, held, cancelled(held.data, now));
  return undefined;
}

/** One who did not want to be asked first accepts their opponent by asking again. */
async function awaitAnswers(
  services: Services,
  { playerId, askFirst }: Searcher,
  held: Stored<StoredMatch>,
): Promise<StoredMatch | undefined> {
  const match = askFirst
    ? heardFrom(held.data, playerId)
    : await acceptedBy(services, held.data, playerId);
  return match === held.data ? match : (await saveMatch(services, held, match, playerId))?.data;
}

function newLobby(id: string, game: GameId, host: Searcher, now: number): StoredMatch {
  const hostId = host.playerId;
  const { secondsPerStep } = QUICK_MATCH;
  const seats = [{ kind: "human", playerId: hostId }, { kind: "open" }] as const;
  const match = newMatch({ id, origin: "quick", hostId, game, seats, secondsPerStep }, now);
  return { ...match, ...renewedBy(host, now) };
}

function renewedBy(host: Searcher, now: number): Pick<StoredMatch, "deadline" | "unready"> {
  return { deadline: now + SEARCH_TIMEOUT, unready: host.askFirst ? [host.playerId] : undefined };
}

/** A try may lose its race, so the pointers come afterwards. Until then the ticket leads here. */
async function withPointers(store: Store, match: StoredMatch): Promise<StoredMatch> {
  await allDone(playersIn(match).map((id) => addPointers(store, match, id)));
  return match;
}

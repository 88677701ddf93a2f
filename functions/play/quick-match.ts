import { QUICK_MATCH } from "#api";
import { GAMES, type GameId } from "#rules";
import { problem } from "../base/problem.ts";
import { allDone } from "../base/tasks.ts";
import { DAY, dayOf, SECOND, startOf, type Day } from "../base/time.ts";
import { joined, newMatch } from "../matches/lobby.ts";
import {
  isOver,
  isSeated,
  isWaiting,
  matchAt,
  playersIn,
  type StoredMatch,
} from "../matches/match.ts";
import { addPointers } from "../matches/pointers.ts";
import { cancelled } from "../matches/progress.ts";
import { enforceRateLimit } from "../platform/rate-limits.ts";
import type { Services } from "../platform/services.ts";
import { playerItems } from "../players/player.ts";
import type { Address, Store, Stored } from "../store/store.ts";
import { retryLostRaces, update } from "../store/update.ts";
import { readMatch, retimeMatch, saveMatch } from "./access.ts";
import { hasQueueMovedOn, joinQueue, type Pair } from "./queue.ts";

interface Claim {
  readonly matchId: string;
}

/** The first release stored the id alone. */
interface Ticket extends Claim {
  readonly pair?: Pair;
  readonly takenAt?: number;
}

const BEING_QUEUED = "";

/** How long a request may take from joining the queue to taking its seat, before it counts as lost. */
const TIME_TO_SEAT = 6 * SECOND;

const SEARCH_TIMEOUT = QUICK_MATCH.goneAfterSeconds * SECOND;

/** By game: the lobby that a player last tried for, so that asking again finds the same match. */
export const TICKETS = playerItems<Ticket>("quick#");

const pairingAt = (players: readonly string[], game: GameId, day: Day): Address<Claim> => ({
  pk: `pairing#${players.toSorted().join("#")}`,
  sk: `${game}#${day}`,
  attributes: () => ({ expiresAt: startOf(day) + 2 * DAY }),
});

export async function quickMatch(
  services: Services,
  game: GameId,
  playerId: string,
): Promise<StoredMatch> {
  if (GAMES[game].ranking.allTime !== "rating") throw problem("no-quick-match", game);
  let limited: Promise<void> | undefined;
  const limitOnce = (): Promise<void> =>
    (limited ??= enforceRateLimit(services, "matches", playerId));
  return retryLostRaces(() => tryQueue(services, game, playerId, limitOnce));
}

async function tryQueue(
  services: Services,
  game: GameId,
  playerId: string,
  limitOnce: () => Promise<void>,
): Promise<StoredMatch | undefined> {
  const { store, now } = services;
  const ticket = await store.get(TICKETS.at(playerId, game));
  if (ticket) {
    const { matchId, takenAt = 0 } = ticket.data;
    const held = await readMatch(services, matchId);
    if (held && !isOver(held.data) && isSeated(held.data, playerId)) {
      return keepWaiting(services, ticket.data, held);
    }
    // Another request of this player's may be part of the way through.
    const isFresh = now() < takenAt + TIME_TO_SEAT;
    if (isFresh && matchId === BEING_QUEUED) return undefined;
    if (held ? isWaiting(held.data) : isFresh)
      return enterLobby(services, game, playerId, matchId, held);
  }

  await limitOnce();
  const matchId = await takeTicket(services, game, playerId, ticket);
  if (matchId === undefined) return undefined;
  return enterLobby(services, game, playerId, matchId, await readMatch(services, matchId));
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
  playerId: string,
  matchId: string,
  lobby: Stored<StoredMatch> | null,
): Promise<StoredMatch | undefined> {
  if (lobby && (!isWaiting(lobby.data) || lobby.data.hostId === playerId)) return undefined;
  const match = lobby
    ? await paired(services, joined(lobby.data, playerId))
    : newLobby(matchId, game, playerId, services.now());
  const saved = await saveMatch(services, lobby ?? undefined, match, playerId);
  return saved && withPointers(services.store, saved.data);
}

/** A host whose partner joined the queue and never came cancels the lobby, and queues again. */
async function keepWaiting(
  services: Services,
  { pair, takenAt = 0 }: Ticket,
  held: Stored<StoredMatch>,
): Promise<StoredMatch | undefined> {
  const { store } = services;
  if (!isWaiting(held.data)) return withPointers(store, held.data);
  const now = services.now();
  const isPartnerLost =
    now >= takenAt + TIME_TO_SEAT &&
    (!pair || (await hasQueueMovedOn(store, held.data.play.game, pair, dayOf(now))));
  if (!isPartnerLost) return retimeMatch(services, held, { deadline: now + SEARCH_TIMEOUT });
  await saveMatch(services, held, cancelled(held.data, now));
  return undefined;
}

function newLobby(id: string, game: GameId, hostId: string, now: number): StoredMatch {
  const { secondsPerStep } = QUICK_MATCH;
  const seats = [{ kind: "human", playerId: hostId }, { kind: "open" }] as const;
  const match = newMatch({ id, origin: "quick", hostId, game, seats, secondsPerStep }, now);
  return { ...match, deadline: now + SEARCH_TIMEOUT };
}

/** Only a pair's first match of a day is rated, so that two friends can't farm a rating. */
async function paired({ store, now }: Services, match: StoredMatch): Promise<StoredMatch> {
  const players = playersIn(match);
  const { after } = await update(
    store,
    pairingAt(players, match.play.game, dayOf(now())),
    async (claim) => {
      const earlier = claim && (await store.get(matchAt(claim.matchId)))?.data;
      const wasPlayed = earlier && players.every((id) => isSeated(earlier, id));
      return claim && wasPlayed ? claim : { matchId: match.id };
    },
  );
  return after.matchId === match.id ? match : { ...match, unrankedBecause: "repeat-pairing" };
}

/** A try may lose its race, so the pointers come afterwards. Until then the ticket leads here. */
async function withPointers(store: Store, match: StoredMatch): Promise<StoredMatch> {
  await allDone(playersIn(match).map((id) => addPointers(store, match, id)));
  return match;
}

// Open offers of a game at a day a move. Whoever asks while one is open takes it, so a game never
// has two, and one item for each game is enough to lead to it.
import { OFFERS } from "#api";
import type { OfferRequest } from "#api/matches/schemas.ts";
import { GAME_IDS, type GameId } from "#rules";
import { randomId } from "../base/ids.ts";
import { problem } from "../base/problem.ts";
import { DAY, SECOND } from "../base/time.ts";
import { afterDowntimes } from "../matches/downtime.ts";
import { joined, newMatch } from "../matches/lobby.ts";
import { isSeated, isWaiting, matchAt, type StoredMatch } from "../matches/match.ts";
import { addPointers, oldestOpen } from "../matches/pointers.ts";
import { isFromOpenOffer } from "../matches/policy.ts";
import { isOverdue } from "../matches/progress.ts";
import { enforceRateLimit } from "../platform/rate-limits.ts";
import type { Services } from "../platform/services.ts";
import type { Address } from "../store/store.ts";
import { retryLostRaces } from "../store/update.ts";
import { readMatch, saveMatch } from "./access.ts";
import { TICKETS } from "./quick-match.ts";

/** A claim on a match's id. Whoever finds that match missing makes it. */
interface LatestOffer {
  readonly matchId: string;
  readonly claimedAt: number;
}

/** A match that is missing for longer than this has expired, and its id is not used again. */
const TIME_TO_STORE = 60 * SECOND;

const latestOfferAt = (game: GameId): Address<LatestOffer> => ({
  pk: `offer#${game}`,
  sk: "latest",
});

/** It writes nothing, not even a passed deadline. */
export async function gamesOnOffer({ store, now, pauses }: Services): Promise<GameId[]> {
  const latest = await store.getMany(GAME_IDS.map(latestOfferAt));
  const matches = await store.getMany(
    latest.flatMap((offer) => (offer ? matchAt(offer.matchId) : [])),
  );
  const { downtimes } = await pauses();
  return matches.flatMap((match) =>
    match && isWaiting(match) && !isOverdue(afterDowntimes(match, downtimes), now())
      ? match.play.game
      : [],
  );
}

/** The game that the player has taken up, or their own offer, which may have been open already. */
export async function takeOrLeaveOffer(
  services: Services,
  game: GameId,
  playerId: string,
  { ifNone = "offer", requestId = randomId() }: OfferRequest,
): Promise<StoredMatch> {
  const { store, now } = services;
  const ticketAt = TICKETS.at(playerId, `${game}#offer`);
  let checked: Promise<void> | undefined;

  return retryLostRaces(async () => {
    // A request that is sent again must not follow the game that it took with an offer.
    const ticket = (await store.get(ticketAt))?.data;
    const tried = ticket?.requestId === requestId && (await readMatch(services, ticket.matchId));
    if (tried && isSeated(tried.data, playerId)) return tried.data;

    const latest = await store.get(latestOfferAt(game));
    const read = (latest && (await readMatch(services, latest.data.matchId))) ?? undefined;
    const open = read && isWaiting(read.data) ? read : undefined;
    if (open?.data.hostId === playerId) return open.data;
    if (!open && ifNone === "refuse") throw problem("no-open-offer");
    await (checked ??= checkRoom(services, playerId));

    const isClaimed = latest && (read ? open : now() < latest.data.claimedAt + TIME_TO_STORE);
    const claim = isClaimed
      ? latest
      : await store.replace(latestOfferAt(game), latest, { matchId: randomId(), claimedAt: now() });
    if (!claim) return undefined;

    const { matchId } = claim.data;
    const match = open ? joined(open.data, playerId) : newOffer(matchId, game, playerId, now());
    await store.put(ticketAt, { matchId, requestId });
    await addPointers(store, match, playerId);
    return (await saveMatch(services, open, match, playerId))?.data;
  });
}

async function checkRoom(services: Services, playerId: string): Promise<void> {
  const own = (await oldestOpen(services.store, playerId)).filter(isFromOpenOffer);
  if (own.length >= OFFERS.mostAtOnce)
    throw problem("too-many-offers", { most: OFFERS.mostAtOnce });
  await enforceRateLimit(services, "matches", playerId);
}

function newOffer(id: string, game: GameId, hostId: string, now: number): StoredMatch {
  const { secondsPerStep, openForDays } = OFFERS;
  const seats = [{ kind: "human", playerId: hostId }, { kind: "open" }] as const;
  const match = newMatch({ id, origin: "offer", hostId, game, seats, secondsPerStep }, now);
  return { ...match, deadline: now + openForDays * DAY };
}

// Two searchers who have met. Their match stays a lobby until both have accepted, so no clock runs,
// no ranked slot is taken, and one that comes to nothing leaves no trace.
import { QUICK_MATCH } from "#api";
import type { GameId } from "#rules";
import { allDone } from "../base/tasks.ts";
import { DAY, dayOf, SECOND, startOf, type Day } from "../base/time.ts";
import { joined } from "../matches/lobby.ts";
import {
  hasOpenSeat,
  isOver,
  isReadyToStart,
  isSeated,
  matchAt,
  playersIn,
  type StoredMatch,
} from "../matches/match.ts";
import { addPointers } from "../matches/pointers.ts";
import type { Services } from "../platform/services.ts";
import type { Address } from "../store/store.ts";
import { update } from "../store/update.ts";

const pairingAt = (
  players: readonly string[],
  game: GameId,
  day: Day,
): Address<{ readonly matchId: string }> => ({
  pk: `pairing#${players.toSorted().join("#")}`,
  sk: `${game}#${day}`,
  attributes: () => ({ expiresAt: startOf(day) + 2 * DAY }),
});

/** If neither wants to be asked, the game starts at once. Otherwise the host must answer too. */
export async function pairedWith(
  services: Services,
  lobby: StoredMatch,
  guestId: string,
  askFirst: boolean,
): Promise<StoredMatch> {
  const match = joined(lobby, guestId);
  if (!askFirst && isReadyToStart(match)) return ratedOnceADay(services, match);
  return {
    ...match,
    unready: askFirst ? [match.hostId, guestId] : [match.hostId],
    answerBy: services.now() + QUICK_MATCH.answerWithinSeconds * SECOND,
  };
}

/** The search's own short deadline stands until the host is heard from, since they may have gone. */
export function heardFrom(match: StoredMatch, playerId: string): StoredMatch {
  const { hostId, deadline, answerBy = deadline } = match;
  return playerId === hostId && deadline !== answerBy ? { ...match, deadline: answerBy } : match;
}

export async function acceptedBy(
  services: Services,
  match: StoredMatch,
  playerId: string,
): Promise<StoredMatch> {
  if (hasOpenSeat(match) || !match.unready?.includes(playerId)) return match;
  const unready = match.unready.filter((id) => id !== playerId);
  const accepted = { ...heardFrom(match, playerId), unready };
  if (!isReadyToStart(accepted)) return accepted;
  // The request that paired them may have failed before it wrote these.
  await allDone(playersIn(match).map((id) => addPointers(services.store, match, id)));
  return ratedOnceADay(services, accepted);
}

/** Only a pair's first match of a day is rated, so that two friends can't farm a rating. */
async function ratedOnceADay({ store, now }: Services, match: StoredMatch): Promise<StoredMatch> {
  const players = playersIn(match);
  const { after } = await update(
    store,
    pairingAt(players, match.play.game, dayOf(now())),
    async (claim) => {
      const earlier = claim && (await store.get(matchAt(claim.matchId)))?.data;
      const wasCalledOff = earlier && isOver(earlier) && earlier.startedAt === null;
      const wasPlayed = earlier && !wasCalledOff && players.every((id) => isSeated(earlier, id));
      return claim && wasPlayed ? claim : { matchId: match.id };
    },
  );
  return after.matchId === match.id ? match : { ...match, unrankedBecause: "repeat-pairing" };
}

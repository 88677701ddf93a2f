import type { DataExport } from "#api";
import { isoTime } from "../base/time.ts";
import { collect, type Store } from "../store/store.ts";
import { update } from "../store/update.ts";
import { CHALLENGE_POINTERS, challengeAt, entrantIn, type StoredChallenge } from "./challenge.ts";

/** Each attempt is among the player's matches, with its challenge's id. */
export async function exportChallenges(
  store: Store,
  playerId: string,
): Promise<DataExport["challenges"]> {
  const pointers = await collect(store.list(CHALLENGE_POINTERS.of(playerId)));
  return pointers.map(({ data: { id, game, closesAt } }) => ({
    id,
    game,
    closesAt: isoTime(closesAt),
  }));
}

/** The deal stays, for the others who are playing it. */
export async function eraseFromChallenge(
  store: Store,
  id: string,
  playerId: string,
): Promise<void> {
  await update(store, challengeAt(id), (read) => read && withoutPlayer(read, playerId));
}

/** Only a count is left, so that nobody can read a deal as a guest and vanish. */
function withoutPlayer(challenge: StoredChallenge, playerId: string): StoredChallenge {
  const { senderId, entrants, deleted = 0 } = challenge;
  return {
    ...challenge,
    senderId: senderId === playerId ? null : senderId,
    entrants: entrants.filter((entrant) => entrant.playerId !== playerId),
    ...(entrantIn(challenge, playerId) && { deleted: deleted + 1 }),
  };
}

import { setStandingsVisibility } from "../boards/standings.ts";
import { eraseFromChallenges } from "../challenges/own-data.ts";
import { ATTEMPTS } from "../daily/attempts.ts";
import { earlierDailiesAt } from "../daily/earlier.ts";
import { joinsAt, leaveLeague, MEMBERSHIPS } from "../leagues/league.ts";
import { eraseFromPastWeeks } from "../leagues/own-data.ts";
import { withoutPlayer } from "../matches/lobby.ts";
import { HISTORY_POINTERS, OPEN_POINTERS } from "../matches/pointers.ts";
import { eraseFromParties } from "../parties/own-data.ts";
import type { Services } from "../platform/services.ts";
import { changeMatchIfAny } from "../play/access.ts";
import { TICKETS } from "../play/quick-match.ts";
import { markDeleted, playerAt, unlessDeleted, type Player } from "../players/player.ts";
import { recoveryAt } from "../players/recovery.ts";
import { subscriptionsAt } from "../players/subscriptions.ts";
import { CAREERS } from "../results/career.ts";
import { DAILY_LOGS } from "../results/daily-log.ts";
import { lastDayAt } from "../results/figures.ts";
import { RANKED_SLOTS } from "../results/ranked-slot.ts";
import { streakAt } from "../results/streak.ts";
import { collect, type Store } from "../store/store.ts";
import { reportAt } from "./reports.ts";

/** A long history is left for the sweeper to carry on with. Names are gone from view at once. */
const MATCHES_AT_A_TIME = 100;

/** Signs a player out for good, and takes their name from view. They are then due to be erased. */
export async function deletePlayer(
  store: Store,
  { id, recovery }: Player,
  now: number,
): Promise<void> {
  if (recovery) await store.remove(recoveryAt(recovery));
  await markDeleted(store, id, now);
}

/** Removes what a deleted player left. It is safe to stop at any point, and to run again. */
export async function erasePlayer(services: Services, id: string): Promise<void> {
  const { store, now } = services;
  const tombstone = await store.get(playerAt(id));
  if (!tombstone || unlessDeleted(tombstone.data)) return;
  if (!(await eraseBelongings(services, id))) return;
  // If a result recorded meanwhile has rewritten the tombstone, this fails and the player stays due.
  await store.replace(playerAt(id), tombstone, { deletedAt: now(), isErased: true });
}

/** The items under a player's key, and their part in all that those lead to. False if more is left. */
export async function eraseBelongings(services: Services, id: string): Promise<boolean> {
  const { store } = services;
  await setStandingsVisibility(store, id, "deleted");
  for await (const { data } of store.list(MEMBERSHIPS.of(id)))
    await leaveLeague(store, data.leagueId, id);
  for (const kind of [ATTEMPTS, TICKETS, RANKED_SLOTS, CAREERS, DAILY_LOGS])
    for await (const item of store.list<unknown>(kind.of(id))) await store.remove(item);
  for (const itemAt of [joinsAt, reportAt, lastDayAt, streakAt, earlierDailiesAt])
    await store.remove(itemAt(id));
  await eraseFromParties(services, id);
  await eraseFromChallenges(store, id);
  await eraseFromPastWeeks(store, id);
  await store.remove(subscriptionsAt(id));

  for (const keys of [OPEN_POINTERS.of(id), HISTORY_POINTERS.of(id)]) {
    const pointers = await collect(
      store.list(keys, { pageSize: MATCHES_AT_A_TIME }),
      MATCHES_AT_A_TIME,
    );
    for (const pointer of pointers) {
      await eraseFromMatch(services, pointer.data.matchId, id);
      await store.remove(pointer);
    }
    if (pointers.length === MATCHES_AT_A_TIME) return false;
  }
  return true;
}

export async function eraseFromMatch(
  services: Services,
  id: string,
  playerId: string,
): Promise<void> {
  await changeMatchIfAny(services, id, (match) => withoutPlayer(match, playerId, services.now()));
}

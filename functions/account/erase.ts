import { setStandingsVisibility } from "../boards/standings.ts";
import { eraseFromChallenges } from "../challenges/own-data.ts";
import { ATTEMPTS } from "../daily/attempts.ts";
import { joinsAt, leaveLeague, MEMBERSHIPS } from "../leagues/league.ts";
import { eraseFromPastWeeks } from "../leagues/own-data.ts";
import { withoutPlayer } from "../matches/lobby.ts";
import { HISTORY_POINTERS, OPEN_POINTERS } from "../matches/pointers.ts";
import { eraseFromParties } from "../parties/own-data.ts";
import type { Services } from "../platform/services.ts";
import { changeMatchIfAny } from "../play/access.ts";
import { TICKETS } from "../play/quick-match.ts";
import { playerAt, unlessDeleted } from "../players/player.ts";
import { subscriptionsAt } from "../players/subscriptions.ts";
import { CAREERS } from "../results/career.ts";
import { lastDayAt } from "../results/figures.ts";
import { RANKED_SLOTS } from "../results/ranked-slot.ts";
import { streakAt } from "../results/streak.ts";
import { collect } from "../store/store.ts";
import { reportAt } from "./reports.ts";

/** A long history is left for the sweeper to carry on with. Names are gone from view at once. */
const MATCHES_AT_A_TIME = 100;

/** Removes what a deleted player left. It is safe to stop at any point, and to run again. */
export async function erasePlayer(services: Services, id: string): Promise<void> {
  const { store, now } = services;
  const tombstone = await store.get(playerAt(id));
  if (!tombstone || unlessDeleted(tombstone.data)) return;

  await setStandingsVisibility(store, id, "deleted");
  for await (const { data } of store.list(MEMBERSHIPS.of(id)))
    await leaveLeague(store, data.leagueId, id);
  for (const kind of [ATTEMPTS, TICKETS, RANKED_SLOTS, CAREERS])
    for await (const item of store.list<unknown>(kind.of(id))) await store.remove(item);
  for (const itemAt of [joinsAt, reportAt, lastDayAt, streakAt]) await store.remove(itemAt(id));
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
      const { matchId } = pointer.data;
      await changeMatchIfAny(services, matchId, (match) => withoutPlayer(match, id, now()));
      await store.remove(pointer);
    }
    if (pointers.length === MATCHES_AT_A_TIME) return;
  }
  // If a result recorded meanwhile has rewritten the tombstone, this fails and the player stays due.
  await store.replace(playerAt(id), tombstone, { deletedAt: now(), isErased: true });
}

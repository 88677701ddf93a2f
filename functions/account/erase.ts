import { currentBoards } from "../boards/boards.ts";
import { changeStanding, setStandingsVisibility, STANDINGS } from "../boards/standings.ts";
import { CHALLENGE_POINTERS } from "../challenges/challenge.ts";
import { eraseFromChallenge } from "../challenges/own-data.ts";
import { DEALS_POINTERS } from "../leagues/deals.ts";
import { leaveLeague, MEMBERSHIPS } from "../leagues/league.ts";
import { eraseFromDeals } from "../leagues/own-data.ts";
import { withoutPlayer } from "../matches/lobby.ts";
import { HISTORY_POINTERS, OPEN_POINTERS } from "../matches/pointers.ts";
import { forgetNamesOf } from "../parties/names.ts";
import { eraseFromParty } from "../parties/own-data.ts";
import { PARTY_POINTERS } from "../parties/storage.ts";
import type { Services } from "../platform/services.ts";
import { changeMatchIfAny } from "../play/access.ts";
import {
  markDeleted,
  playerAt,
  playerItems,
  PLAYER_SORT_KEY,
  type Player,
} from "../players/player.ts";
import { recoveryAt } from "../players/recovery.ts";
import type { KeyRange, Row, Store } from "../store/store.ts";
import { reportAt } from "./reports.ts";

/** How much of a player's data to erase in one go. */
export interface Allowance {
  readonly items: number;
  readonly hasTime?: () => boolean;
}

/** More than the leagues that a player can be in. */
export const ITEMS_A_REQUEST = 25;
export const ITEMS_A_SWEEP = 500;

const PAGE_SIZE = 25;

const EVERYTHING = playerItems<unknown>("");

/** First what others may be waiting on. */
const IN_ORDER = [MEMBERSHIPS, OPEN_POINTERS, PARTY_POINTERS, EVERYTHING];

/** Signs a player out for good, and takes their name from view. They are then due to be erased. */
export async function deletePlayer(
  store: Store,
  { id, recovery }: Player,
  now: number,
): Promise<void> {
  if (recovery) await store.remove(recoveryAt(recovery));
  await markDeleted(store, id, now);
  await forgetNamesOf(store, id);
}

/** Removes some of what a deleted player left. It is safe to stop at any point, and to run again. */
export async function erasePlayer(
  services: Services,
  id: string,
  allowance: Allowance,
): Promise<void> {
  const { store, now } = services;
  const read = await store.get(playerAt(id));
  if (!read || !("deletedAt" in read.data)) return;
  const tombstone = (await eraseBelongings(services, id, allowance))
    ? { deletedAt: now(), isErased: true }
    : { ...read.data, dueAt: now() };
  // If a result recorded meanwhile has rewritten the tombstone, this fails and the player stays due.
  await store.replace(playerAt(id), read, tombstone);
}

/** The items under a player's key, and their part in all that those lead to. False if more is left. */
export async function eraseBelongings(
  services: Services,
  id: string,
  { items, hasTime = () => true }: Allowance,
): Promise<boolean> {
  const { store, now } = services;
  await setStandingsVisibility(store, id, "deleted", currentBoards(now()));
  await store.remove(reportAt(id));

  let erased = 0;
  for (const kind of IN_ORDER) {
    // Of the open matches, the newest are the likeliest to be in play.
    const options = { backwards: kind === OPEN_POINTERS, pageSize: PAGE_SIZE, withExpired: true };
    for await (const item of store.list<unknown>(kind.of(id), options)) {
      if (item.sk === PLAYER_SORT_KEY) continue;
      if (++erased > items || !hasTime()) return false;
      await eraseWhereItLeads(services, item, id);
      await store.remove(item);
    }
  }
  return true;
}

async function eraseWhereItLeads(
  services: Services,
  item: Row<unknown>,
  id: string,
): Promise<unknown> {
  const { store } = services;
  const isAmong = <T>(row: Row<unknown>, { prefix }: KeyRange<T>): row is Row<T> =>
    row.sk.startsWith(prefix);

  if (isAmong(item, OPEN_POINTERS.of(id)) || isAmong(item, HISTORY_POINTERS.of(id)))
    return eraseFromMatch(services, item.data.matchId, id);
  if (isAmong(item, MEMBERSHIPS.of(id))) return leaveLeague(store, item.data.leagueId, id);
  if (isAmong(item, DEALS_POINTERS.of(id))) return eraseFromDeals(store, item.data.leagueId, id);
  if (isAmong(item, PARTY_POINTERS.of(id))) return eraseFromParty(services, item.data.id, id);
  if (isAmong(item, CHALLENGE_POINTERS.of(id))) return eraseFromChallenge(store, item.data.id, id);
  if (isAmong(item, STANDINGS.of(id)))
    return changeStanding(store, id, item.data.board, () => undefined);
  return undefined;
}

export async function eraseFromMatch(
  services: Services,
  id: string,
  playerId: string,
): Promise<void> {
  await changeMatchIfAny(services, id, (match) => withoutPlayer(match, playerId, services.now()));
}

// A deletion follows a player's pointers. A backup of a running site can hold an item and lack the
// pointer to it, so here every item is asked whom it names.
import { eraseFromMatch } from "../account/erase.ts";
import { eraseFromChallenge } from "../challenges/own-data.ts";
import { DEALS_SORT_KEY } from "../leagues/deals.ts";
import { leaveLeague } from "../leagues/league.ts";
import { eraseFromDeals } from "../leagues/own-data.ts";
import { holderOf, MATCH_SORT_KEY, type StoredMatch } from "../matches/match.ts";
import { eraseFromParty } from "../parties/own-data.ts";
import type { Services } from "../platform/services.ts";
import { recoveryAt } from "../players/recovery.ts";
import { decodeKey, decodeRow, type Item } from "../store/codec.ts";
import { idIn } from "../store/store.ts";
import { forEach } from "./lists.ts";

type Eraser = (services: Services, id: string, playerId: string) => Promise<unknown>;

/** By sort key. */
const ERASERS = new Map<string, Eraser>([
  [MATCH_SORT_KEY, eraseFromMatch],
  ["party", eraseFromParty],
  ["league", ({ store }, id, playerId) => leaveLeague(store, id, playerId)],
  [DEALS_SORT_KEY, ({ store }, id, playerId) => eraseFromDeals(store, id, playerId)],
  ["challenge", ({ store }, id, playerId) => eraseFromChallenge(store, id, playerId)],
  ["recovery", ({ store }, digest) => store.remove(recoveryAt(digest))],
]);

const QUOTED_ID = /(?<=")[\w-]{20}(?=")/g;

export function eraseTraces(
  services: Services,
  items: AsyncIterable<Item>,
  deleted: { has(playerId: string): boolean },
): Promise<void> {
  return forEach(items, async (item) => {
    const key = decodeKey(item);
    const erase = ERASERS.get(key.sk);
    if (!erase) return;
    for (const playerId of new Set(idsIn(item)))
      if (deleted.has(playerId)) await erase(services, idIn(key), playerId);
  });
}

function idsIn(item: Item): string[] {
  if (item.sk?.S === MATCH_SORT_KEY)
    return decodeRow<StoredMatch>(item).data.seats.flatMap((seat) => holderOf(seat) ?? []);
  const arrivals = item.arrivals?.L?.map(({ S }) => S) ?? [];
  return [JSON.stringify(decodeRow(item).data), ...arrivals].flatMap(
    (json) => json?.match(QUOTED_ID) ?? [],
  );
}

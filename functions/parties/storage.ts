import { isId } from "../base/ids.ts";
import { found, problem } from "../base/problem.ts";
import { DAY } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import { notifyWatchers } from "../platform/watchers.ts";
import { playerItems } from "../players/player.ts";
import type { Entrance, Store } from "../store/store.ts";
import { update } from "../store/update.ts";
import { withMember } from "./members.ts";
import type { StoredParty } from "./party.ts";

/** Written before a party names the player, so a reader checks it against the party. */
export interface PartyPointer {
  readonly id: string;
  readonly createdAt: number;
}

interface Arrival {
  readonly playerId: string;
  readonly at: number;
}

const KEPT_FOR = 30 * DAY;

const attributes = ({ createdAt }: PartyPointer): { expiresAt: number } => ({
  expiresAt: createdAt + KEPT_FOR,
});

export const partyAt = (id: string): Entrance<StoredParty, Arrival> => ({
  pk: `party#${id}`,
  sk: "party",
  attributes,
  admit: (party, { playerId, at }) => versioned(party, withMember(party, playerId, at)),
});

export const PARTY_POINTERS = playerItems<PartyPointer>("party#", attributes);

export function addPartyPointer(
  store: Store,
  { id, createdAt }: PartyPointer,
  playerId: string,
): Promise<void> {
  return store.put(PARTY_POINTERS.at(playerId, id), { id, createdAt });
}

export async function getParty(store: Store, id: string): Promise<StoredParty> {
  return found(isId(id) ? (await store.get(partyAt(id)))?.data : undefined, "party");
}

/** Changes a party, and notifies its watchers. `beforeNotifying` makes what they will then fetch. */
export async function changeParty(
  services: Services,
  id: string,
  change: (party: StoredParty) => StoredParty,
  beforeNotifying?: (party: StoredParty) => Promise<void>,
): Promise<StoredParty> {
  if (!isId(id)) throw problem("no-such-party");
  const { before, after } = await update(services.store, partyAt(id), (read) => {
    const party = found(read, "party");
    return versioned(party, change(party));
  });
  try {
    await beforeNotifying?.(after);
  } finally {
    if (after !== before) await notifyWatchers(services, id, after.version);
  }
  return after;
}

function versioned(before: StoredParty, after: StoredParty): StoredParty {
  return after === before ? before : { ...after, version: before.version + 1 };
}

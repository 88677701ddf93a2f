import { isId } from "../base/ids.ts";
import { found, problem } from "../base/problem.ts";
import { DAY } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import { notifyWatchers } from "../platform/watchers.ts";
import { latestPointers } from "../players/latest.ts";
import { partyKey, withNameFor } from "../players/party-names.ts";
import { playerItems } from "../players/player.ts";
import type { Entrance, Store } from "../store/store.ts";
import { update } from "../store/update.ts";
import { withMember } from "./members.ts";
import type { StoredParty } from "./party.ts";

/** Written before a party names the player, so a reader checks it against the party. */
export interface PartyPointer {
  readonly id: string;
  readonly createdAt: number;
  readonly hasMadeUpNames?: true;
}

type PointedTo = Pick<StoredParty, "id" | "createdAt" | "madeUpNames">;

interface Arrival {
  readonly playerId: string;
  readonly at: number;
}

const KEPT_FOR = 30 * DAY;
/** Its matches last 90 days from their end, and would show their players' own names without it. */
const KEPT_WITH_MADE_UP_NAMES = 180 * DAY;

const attributes = ({ createdAt, hasMadeUpNames }: PartyPointer): { expiresAt: number } => ({
  expiresAt: createdAt + (hasMadeUpNames ? KEPT_WITH_MADE_UP_NAMES : KEPT_FOR),
});

export const partyAt = (id: string): Entrance<StoredParty, Arrival> => ({
  ...partyKey(id),
  // Every move of its games reads it, for any made-up names.
  isPacked: true,
  attributes: (party) => attributes(pointerTo(party)),
  // Even one who is turned away is named, as by those who read only the names.
  admit: (party, { playerId, at }) =>
    versioned(party, withMember(withNameFor(party, playerId), playerId, at)),
});

export const PARTY_POINTERS = playerItems<PartyPointer>("party#", attributes);

export const LATEST_PARTIES = latestPointers<PartyPointer>("latest-parties", {
  of: (playerId) => PARTY_POINTERS.of(playerId),
  timeOf: ({ createdAt }) => createdAt,
  expiryOf: (pointer) => attributes(pointer).expiresAt,
});

export async function addPartyPointer(
  store: Store,
  party: PointedTo,
  playerId: string,
): Promise<void> {
  const pointer = pointerTo(party);
  await LATEST_PARTIES.add(store, playerId, pointer);
  await store.put(PARTY_POINTERS.at(playerId, party.id), pointer);
}

function pointerTo({ id, createdAt, madeUpNames }: PointedTo): PartyPointer {
  return { id, createdAt, ...(madeUpNames && { hasMadeUpNames: true }) };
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

// Opening a party, and coming and going.
import { idForRequest } from "../base/ids.ts";
import { problem } from "../base/problem.ts";
import { unlistIfNew } from "../boards/listing.ts";
import { enforceRateLimit } from "../platform/rate-limits.ts";
import type { Services } from "../platform/services.ts";
import { ring } from "../platform/watchers.ts";
import type { Player } from "../players/player.ts";
import { claim } from "../store/update.ts";
import { claimCode } from "./codes.ts";
import { refusalToAdmit, withMember, withMemberAway, withMemberRemoved } from "./members.ts";
import { checkHost, isPresent, type StoredParty } from "./party.ts";
import { arriveAt, changeParty, getParty, linkParty, partyAt } from "./storage.ts";

export async function openParty(
  services: Services,
  host: Player,
  { playing = true, requestId }: { playing?: boolean; requestId?: string },
): Promise<StoredParty> {
  const { store, now } = services;
  await enforceRateLimit(services, "matches", host.id);
  const link = { id: idForRequest(host.salt, requestId && `party ${requestId}`), createdAt: now() };
  const existing = await store.get(partyAt(link.id));
  if (existing) return existing.data;

  await linkParty(store, link, host.id);
  if (playing) await unlistIfNew(store, host);
  const empty = {
    ...link,
    code: await claimCode(store, link),
    version: 1,
    hostId: host.id,
    members: [],
    joins: 0,
    removed: [],
    locked: false,
    ended: false,
    games: [],
    round: null,
  };
  return claim(store, partyAt(link.id), playing ? withMember(empty, host.id, now()) : empty);
}

export async function joinParty(
  services: Services,
  id: string,
  player: Player,
): Promise<StoredParty> {
  const read = await getParty(services.store, id);
  const party = isPresent(read, player.id) ? read : await letIn(services, read, player.id);
  await unlistIfNew(services.store, player);
  return party;
}

async function letIn(
  services: Services,
  read: StoredParty,
  playerId: string,
): Promise<StoredParty> {
  const { store, now } = services;
  // Tried first, so that a refusal writes nothing.
  const refusal = refusalToAdmit(read, playerId, now());
  if (refusal) throw refusal;
  await linkParty(store, read, playerId);

  const at = now();
  const party = await arriveAt(store, read.id, { playerId, at });
  if (!isPresent(party, playerId))
    throw refusalToAdmit(party, playerId, at) ?? problem("not-in-party");
  await ring(services, party.id, party.version);
  return party;
}

/** A member leaves, or the host removes one. Reading the party then ends their part in its game. */
export function leaveParty(
  services: Services,
  id: string,
  callerId: string,
  playerId: string,
): Promise<StoredParty> {
  return changeParty(services, id, (party) => {
    if (callerId === playerId) return withMemberAway(party, playerId, services.now());
    checkHost(party, callerId);
    return withMemberRemoved(party, playerId);
  });
}

// Opening a party, and coming and going.
import type { Language } from "#api/languages.ts";
import type { NewParty } from "#api/parties/schemas.ts";
import { idForRequest } from "../base/ids.ts";
import { found, problem } from "../base/problem.ts";
import { unlistIfNew } from "../boards/listing.ts";
import { enforceRateLimit } from "../platform/rate-limits.ts";
import type { Services } from "../platform/services.ts";
import { notifyWatchers } from "../platform/watchers.ts";
import { namingIn, withNameFor } from "../players/party-names.ts";
import type { Player } from "../players/player.ts";
import { claim } from "../store/update.ts";
import { claimCode } from "./codes.ts";
import { refusalToAdmit, withMember, withMemberAway, withMemberRemoved } from "./members.ts";
import { checkHost, isHere, type StoredParty } from "./party.ts";
import { addPartyPointer, changeParty, getParty, partyAt } from "./storage.ts";

export async function openParty(
  services: Services,
  host: Player,
  { playing = true, madeUpNames, requestId }: NewParty,
  language: Language,
): Promise<StoredParty> {
  const { store, now } = services;
  await enforceRateLimit(services, "matches", host.id);
  const pointer = {
    id: idForRequest(host.salt, requestId && `party ${requestId}`),
    createdAt: now(),
  };
  const existing = await store.get(partyAt(pointer.id));
  if (existing) return existing.data;

  const named = withNameFor({ ...pointer, ...(madeUpNames && namingIn(language)) }, host.id);
  await addPartyPointer(store, named, host.id);
  if (playing) await unlistIfNew(store, host);
  const empty = {
    ...named,
    code: await claimCode(store, pointer),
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
  return claim(store, partyAt(pointer.id), playing ? withMember(empty, host.id, now()) : empty);
}

export async function joinParty(
  services: Services,
  id: string,
  player: Player,
): Promise<StoredParty> {
  const read = await getParty(services.store, id);
  const party = isHere(read, player.id) ? read : await admit(services, read, player.id);
  await unlistIfNew(services.store, player);
  return party;
}

async function admit(
  services: Services,
  read: StoredParty,
  playerId: string,
): Promise<StoredParty> {
  const { store, now } = services;
  // Tried first, so that a refusal writes nothing.
  const refusal = refusalToAdmit(read, playerId, now());
  if (refusal) throw refusal;
  await addPartyPointer(store, read, playerId);

  const at = now();
  const party = found(await store.arrive(partyAt(read.id), { playerId, at }), "party");
  // The host has switched meanwhile, and the pointer must last as long as the party now will.
  if (party.madeUpNames && !read.madeUpNames) await addPartyPointer(store, party, playerId);
  if (!isHere(party, playerId))
    throw refusalToAdmit(party, playerId, at) ?? problem("not-in-party");
  await notifyWatchers(services, party.id, party.version);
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

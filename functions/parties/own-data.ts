import type { PartySummary } from "#api";
import { isoTime } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import { collect } from "../store/store.ts";
import { withoutTraceOf } from "./members.ts";
import { forgetNames } from "./names.ts";
import { hasEnded, memberOf, membersHere, type StoredParty } from "./party.ts";
import { totalOf } from "./points.ts";
import {
  changeParty,
  LATEST_PARTIES,
  PARTY_POINTERS,
  partyAt,
  type PartyPointer,
} from "./storage.ts";

/** Newest first. */
export async function latestPartiesOf(
  services: Services,
  playerId: string,
): Promise<PartySummary[]> {
  return summariesOf(services, playerId, await LATEST_PARTIES.list(services.store, playerId));
}

/** Newest first. */
export async function partiesOf(services: Services, playerId: string): Promise<PartySummary[]> {
  const pointers = (await collect(services.store.list(PARTY_POINTERS.of(playerId))))
    .map(({ data }) => data)
    .sort((a, b) => b.createdAt - a.createdAt);
  return summariesOf(services, playerId, pointers);
}

async function summariesOf(
  { store, now }: Services,
  playerId: string,
  pointers: readonly PartyPointer[],
): Promise<PartySummary[]> {
  const parties = await store.getMany(pointers.map(({ id }) => partyAt(id)));
  return parties.flatMap((party) => {
    const member =
      party &&
      (memberOf(party, playerId) ?? party.removedMembers?.find(({ id }) => id === playerId));
    const isHost = party?.hostId === playerId;
    if (!party || (!member && !isHost)) return [];
    return {
      id: party.id,
      createdAt: isoTime(party.createdAt),
      isHost,
      ended: hasEnded(party, now()),
      members: membersHere(party).length,
      madeUpName: party.madeUpNames?.[playerId],
      points: member ? totalOf(member) : 0,
      games: party.games.map((game, index) => ({ game, points: member?.points[index] ?? null })),
    };
  });
}

export async function eraseFromParty(
  services: Services,
  id: string,
  playerId: string,
): Promise<void> {
  const { store, now } = services;
  if (!(await store.get(partyAt(id)))) return;
  const erase = (party: StoredParty): StoredParty => withoutTraceOf(party, playerId, now());
  await changeParty(services, id, erase, (party) => forgetNames(store, party));
}

import type { PartySummary } from "#api";
import { isoTime } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import { collect } from "../store/store.ts";
import { withoutTraceOf } from "./members.ts";
import { hasEnded, memberOf, membersHere } from "./party.ts";
import { totalOf } from "./points.ts";
import { changeParty, PARTY_POINTERS, partyAt } from "./storage.ts";

/** Newest first. */
export async function partiesOf(
  { store, now }: Services,
  playerId: string,
  most = Infinity,
): Promise<PartySummary[]> {
  const pointers = (await collect(store.list(PARTY_POINTERS.of(playerId))))
    .map(({ data }) => data)
    .sort((a, b) => b.createdAt - a.createdAt)
    .slice(0, most);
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

export async function eraseFromParties(services: Services, playerId: string): Promise<void> {
  const { store } = services;
  for await (const pointer of store.list(PARTY_POINTERS.of(playerId))) {
    await eraseFromParty(services, pointer.data.id, playerId);
    await store.remove(pointer);
  }
}

export async function eraseFromParty(
  services: Services,
  id: string,
  playerId: string,
): Promise<void> {
  if (await services.store.get(partyAt(id)))
    await changeParty(services, id, (party) => withoutTraceOf(party, playerId, services.now()));
}

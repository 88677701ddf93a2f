// Each name is an item of its own, so a party's readers share one short-lived copy of them all.
// Whatever changes how a player is named then calls `forgetNamesOf`.
import { allDone } from "../base/tasks.ts";
import { SECOND } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import { namesOf, type Names, type Player } from "../players/player.ts";
import type { Address, Store } from "../store/store.ts";
import { PARTY_LIFE } from "./party.ts";
import { LATEST_PARTIES, type PartyPointer } from "./storage.ts";

interface NamesCopy {
  /** By id, with `null` for a player who is hidden or deleted. Left out once forgotten. */
  readonly names?: Readonly<Record<string, string | null>>;
  readonly expiresAt: number;
}

/** The longest that a name is behind, in a party that was not told of its change. */
export const COPY_LIFE = 60 * SECOND;

const copyAt = (partyId: string): Address<NamesCopy> => ({
  pk: `names#${partyId}`,
  sk: "names",
  attributes: ({ expiresAt }) => ({ expiresAt }),
});

/** As `namesOf` gives them. Only those that the copy lacks are looked up, and it then gains them. */
export async function namesInParty(
  { store, now }: Services,
  partyId: string,
  ids: readonly string[],
  viewer: Player | null,
): Promise<Names> {
  const read = await store.get(copyAt(partyId));
  const copy = read?.data.names ? read.data : { names: {}, expiresAt: now() + COPY_LIFE };
  const names = new Map(Object.entries(copy.names ?? {}));
  const missing = ids.filter((id) => !names.has(id));
  if (missing.length > 0) {
    const found = await namesOf(store, missing, null);
    for (const id of missing) names.set(id, found.get(id) ?? null);
    // This fails if a name has changed since the copy was read, or if another reader was first.
    await store.replace(copyAt(partyId), read, { ...copy, names: Object.fromEntries(names) });
  }
  if (viewer) names.set(viewer.id, viewer.name);
  return new Map([...names].filter((entry): entry is [string, string] => entry[1] !== null));
}

/** For after a player has been renamed, hidden, shown again or deleted. It tells their latest parties. */
export async function forgetNamesOf(store: Store, playerId: string): Promise<void> {
  const parties = await LATEST_PARTIES.list(store, playerId);
  await allDone(parties.map((party) => forgetNames(store, party)));
}

/** An empty item is left, so that a reader who has just looked up the old name can't store it. */
export function forgetNames(store: Store, { id, createdAt }: PartyPointer): Promise<void> {
  return store.put(copyAt(id), { expiresAt: createdAt + PARTY_LIFE });
}

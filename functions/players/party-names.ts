// A party may show only made-up names. Its matches and deals, in the layers below its own, look
// those names up here.
import type { Language } from "#api/languages.ts";
import type { Entrance, Key, Store } from "../store/store.ts";
import { unusedName } from "./names.ts";
import type { Names } from "./player.ts";

/** By player id. */
export type MadeUpNames = Readonly<Record<string, string>>;

/** The part of a stored party that names its people. */
export interface NamingParty {
  readonly id: string;
  /** Left out while the party shows the players' own names. */
  readonly madeUpNames?: MadeUpNames | undefined;
  /** That of the host who chose made-up names. English if left out. */
  readonly namesLanguage?: Language;
}

export const partyKey = (id: string): Key => ({ pk: `party#${id}`, sk: "party" });

const namingAt = (id: string): Entrance<NamingParty, { readonly playerId: string }> => ({
  ...partyKey(id),
  admit: (party, { playerId }) => withNameFor(party, playerId),
});

/** What a party gains when its host chooses made-up names. */
export function namingIn(language: Language): Omit<NamingParty, "id"> {
  return { madeUpNames: {}, ...(language !== "en" && { namesLanguage: language }) };
}

/** Pure, so that every reader of a party's arrivals gives each the same name. */
export function withNameFor<Party extends NamingParty>(party: Party, playerId: string): Party {
  const { id, madeUpNames, namesLanguage = "en" } = party;
  if (!madeUpNames || playerId in madeUpNames) return party;
  const name = unusedName(`${id} ${playerId}`, Object.values(madeUpNames), namesLanguage);
  return { ...party, madeUpNames: { ...madeUpNames, [playerId]: name } };
}

/** `undefined` for no party, and for one that shows the players' own names. */
export async function madeUpNamesIn(
  store: Store,
  partyId: string | undefined,
): Promise<MadeUpNames | undefined> {
  return partyId ? (await store.get(namingAt(partyId)))?.data.madeUpNames : undefined;
}

/** Puts made-up names, if there are any, in place of own ones. Whoever has none is nameless. */
export function shownAs(names: Names, madeUpNames: MadeUpNames | undefined): Names {
  if (!madeUpNames) return names;
  return new Map(Object.entries(madeUpNames).filter(([playerId]) => names.has(playerId)));
}

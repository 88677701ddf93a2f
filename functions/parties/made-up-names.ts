// The host's switch to made-up names. It has no way back: pupils join on its promise, and any of
// them may come to be the host.
import type { Language } from "#api/languages.ts";
import { allDone } from "../base/tasks.ts";
import type { Services } from "../platform/services.ts";
import { changeMatchIfAny } from "../play/access.ts";
import { namingIn, withNameFor } from "../players/party-names.ts";
import type { StoredParty } from "./party.ts";
import { addPartyPointer } from "./storage.ts";

export function withMadeUpNames(party: StoredParty, language: Language): StoredParty {
  const { hostId, members, removed, madeUpNames } = party;
  if (madeUpNames) return party;
  const people = [hostId ?? [], members.map(({ id }) => id), removed].flat();
  return people.reduce<StoredParty>(withNameFor, { ...party, ...namingIn(language) });
}

/** The party is now kept for longer, and pages that show its tables have old names. */
export async function followSwitch(services: Services, party: StoredParty): Promise<void> {
  const { madeUpNames = {}, round } = party;
  await allDone(Object.keys(madeUpNames).map((id) => addPartyPointer(services.store, party, id)));
  // A new version has each page read its match again.
  await allDone(
    (round?.tables ?? []).map(({ matchId }) =>
      changeMatchIfAny(services, matchId, (match) => ({ ...match })),
    ),
  );
}

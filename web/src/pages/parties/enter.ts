import type { Party } from "#api";
import { api } from "#web/platform/api.ts";
import { joinAs } from "#web/session/join-as.ts";

/** A party that makes up its names leaves the player's own as it is, whatever had been typed. */
export function enter(party: Party, name: string, unlisted: boolean | undefined): Promise<Party> {
  const join = (): Promise<Party> => api.enterParty(party.id);
  return party.madeUpNames ? joinAs("", join) : joinAs(name, join, unlisted);
}

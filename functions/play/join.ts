import { problem } from "../base/problem.ts";
import { joined } from "../matches/lobby.ts";
import type { StoredMatch } from "../matches/match.ts";
import { addPointers } from "../matches/pointers.ts";
import { isSearching, pairsStrangers } from "../matches/policy.ts";
import type { Services } from "../platform/services.ts";
import { changeMatch } from "./access.ts";
import { acceptedBy } from "./pairing.ts";

/** Takes a seat by invitation, or accepts the opponent that a search has found. */
export function joinMatch(services: Services, id: string, playerId: string): Promise<StoredMatch> {
  return changeMatch(
    services,
    id,
    async (match) => {
      const seated = joined(match, playerId);
      if (seated === match)
        return isSearching(match) ? acceptedBy(services, match, playerId) : match;
      if (pairsStrangers(match)) throw problem("quick-match-only");
      await addPointers(services.store, match, playerId);
      return seated;
    },
    { id: playerId },
  );
}

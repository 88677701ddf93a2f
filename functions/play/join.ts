import { problem } from "../base/problem.ts";
import { joined } from "../matches/lobby.ts";
import type { StoredMatch } from "../matches/match.ts";
import { addPointers } from "../matches/pointers.ts";
import { policyOf } from "../matches/policy.ts";
import type { Services } from "../platform/services.ts";
import { changeMatch } from "./access.ts";

/** Takes a seat by invitation. */
export function joinMatch(services: Services, id: string, playerId: string): Promise<StoredMatch> {
  return changeMatch(
    services,
    id,
    async (match) => {
      const seated = joined(match, playerId);
      if (seated === match) return match;
      // It is rated, so nobody may choose their opponent.
      if (policyOf(match).lobby === "search") throw problem("quick-match-only");
      await addPointers(services.store, match, playerId);
      return seated;
    },
    { id: playerId },
  );
}

import { seenBy } from "../matches/clock.ts";
import { isWaiting, matchAt, type StoredMatch } from "../matches/match.ts";
import { withoutNewsFor } from "../matches/notices.ts";
import type { Services } from "../platform/services.ts";
import { update } from "../store/update.ts";
import { changeMatch } from "./access.ts";
import { rematchOf } from "./rematch.ts";

/** Notes that a player has seen the match, so that their clock runs, and no push is needed. */
export async function markSeen(
  services: Services,
  match: StoredMatch,
  playerId: string,
): Promise<StoredMatch> {
  const see = (current: StoredMatch): StoredMatch => seenBy(current, playerId, services.now());
  if (see(match) !== match) return changeMatch(services, match.id, see, { id: playerId });

  // A finished match shows the offer of its rematch.
  const rematch = await rematchOf(services, match);
  const shown = rematch && isWaiting(rematch) ? rematch : match;
  if (withoutNewsFor(shown, playerId) !== shown) {
    // A notice of a later change, which the player has not seen, must stay.
    await update(services.store, matchAt(shown.id), (current) =>
      current?.version === shown.version ? withoutNewsFor(current, playerId) : current,
    );
  }
  return match;
}

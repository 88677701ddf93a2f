// Dailies from before they were logged are still in the history, and are copied from it once.
import { addDays, dayOf, type Day } from "../base/time.ts";
import { historyPage } from "../matches/pointers.ts";
import type { Services } from "../platform/services.ts";
import { findPlayer, markDeleted, playerItem, type Player } from "../players/player.ts";
import { logDailies } from "../results/daily-log.ts";
import { update } from "../store/update.ts";

interface Copying {
  /** Where the copy has got to in the history. `null` once it is done. */
  readonly cursor: string | null;
  /** Every daily of this day or a later one has been copied. */
  readonly wholeFrom: Day;
}

const MATCHES_A_REQUEST = 200;

const earlierDailiesAt = playerItem<Copying>("earlier-dailies");

/** Copies some more. Gives the day from which the log is whole, or `null` once all of it is. */
export async function logEarlierDailies(
  { store, now }: Services,
  { id, hasWholeDailyLog }: Player,
): Promise<Day | null> {
  if (hasWholeDailyLog) return null;
  const { before, after } = await update(store, earlierDailiesAt(id), async (copying) => {
    if (copying?.cursor === null) return copying;
    const { matches, cursor } = await historyPage(store, id, copying?.cursor, MATCHES_A_REQUEST);
    await logDailies(store, id, matches);
    const oldest = matches.at(-1)?.createdAt;
    const wholeFrom = addDays(dayOf(oldest ?? now()), 1);
    return { cursor, wholeFrom: oldest ? wholeFrom : (copying?.wholeFrom ?? wholeFrom) };
  });
  // A player who was deleted meanwhile is due to be erased again.
  if (before !== after && !(await findPlayer(store, id))) await markDeleted(store, id, now());
  return after.cursor === null ? null : after.wholeFrom;
}

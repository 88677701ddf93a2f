import { LONG_CLOCK } from "../matches/clock.ts";
import { isOver, isWaiting, matchAt, type StoredMatch } from "../matches/match.ts";
import { makesUpDowntime } from "../matches/policy.ts";
import type { Services } from "../platform/services.ts";
import { notifyWatchers } from "../platform/watchers.ts";
import { update } from "../store/update.ts";

/** Puts a deadline off by the time for which nobody could move. Doing it again adds nothing twice. */
export async function giveBackDowntime(
  services: Services,
  id: string,
  from: number,
  until: number,
): Promise<void> {
  const { before, after } = await update(
    services.store,
    matchAt(id),
    (match) => match && postponed(match, Math.max(from, match.resumedAt ?? from), until),
  );
  if (after && after.version !== before?.version) await notifyWatchers(services, id, after.version);
}

function postponed(match: StoredMatch, from: number, until: number): StoredMatch {
  if (isOver(match) || !makesUpDowntime(match) || match.deadline <= from) return match;
  const hasClock = match.secondsPerStep !== null && !isWaiting(match);
  if (until - from < (hasClock ? 1 : LONG_CLOCK)) return match;
  const away = until - from;
  return {
    ...match,
    deadline: match.deadline + away,
    notices: match.notices?.map((notice) =>
      notice.kind === "clock" ? { ...notice, at: notice.at + away } : notice,
    ),
    resumedAt: until,
    version: match.version + 1,
  };
}

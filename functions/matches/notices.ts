// The pushes that a match has yet to send. Notices are stored with the change that causes them, and
// make the match due, so that a move never waits for a push and a crash loses none.
import type { MatchNews } from "#api/push/message.ts";
import { SECOND } from "../base/time.ts";
import { LONG_CLOCK, timeAllowed } from "./clock.ts";
import {
  invitedTo,
  isMultiDevice,
  isOver,
  isWaiting,
  playersIn,
  playersToMove,
  type Notice,
  type StoredMatch,
} from "./match.ts";
import { isSearching } from "./policy.ts";

/** Time for a page that is being looked at to fetch the change, which withdraws its notice. */
export const NOTICE_DELAY = 10 * SECOND;

/** A long clock warns when this much of it is left. */
const WARNING_SHARE = 1 / 6;

/** The notices that a change causes, for every player but the one who made it. */
export function newNotices(
  before: StoredMatch | undefined,
  after: StoredMatch,
  actorId: string | undefined,
  now: number,
): Notice[] {
  if (isOver(after) || isSearching(after) || !isMultiDevice(after)) return [];
  const [kind, playerIds] = newsAndRecipients(before, after);
  return playerIds
    .filter((playerId) => playerId !== actorId)
    .map((playerId) => ({ playerId, kind, at: now + NOTICE_DELAY }));
}

/** The match with this news, with warnings for a new deadline, and with no notice that is untrue. */
export function withNotices(
  before: StoredMatch | undefined,
  after: StoredMatch,
  actorId: string | undefined,
  news: readonly Notice[],
): StoredMatch {
  const hasNewDeadline = after.deadline !== before?.deadline;
  const kept = (after.notices ?? []).filter((notice) => {
    if (!isTrueOf(after, notice)) return false;
    if (notice.kind === "clock") return !hasNewDeadline;
    return (
      notice.playerId !== actorId && !news.some(({ playerId }) => playerId === notice.playerId)
    );
  });
  const warned = before && !hasNewDeadline ? playersToMove(before) : [];
  const warnings = warningsFor(after).filter(({ playerId }) => !warned.includes(playerId));
  return withNoticeList(after, [...kept, ...news, ...warnings]);
}

/** Withdraws the pushes for a player who has seen the match. A clock's warning stays. */
export function withoutNewsFor(match: StoredMatch, playerId: string): StoredMatch {
  const { notices = [] } = match;
  const left = notices.filter((notice) => notice.playerId !== playerId || notice.kind === "clock");
  return left.length === notices.length ? match : withNoticeList(match, left);
}

export function withNoticeList(match: StoredMatch, notices: readonly Notice[]): StoredMatch {
  return { ...match, notices: notices.length > 0 ? notices : undefined };
}

/** When the server next has something to do for a match that is not over. */
export function nextDue({ deadline, notices = [] }: StoredMatch): number {
  return Math.min(deadline, ...notices.map(({ at }) => at));
}

function newsAndRecipients(
  before: StoredMatch | undefined,
  after: StoredMatch,
): [MatchNews, string[]] {
  if (isWaiting(after)) {
    if (!before) return ["rematch", invitedTo(after)];
    return ["joined", playersIn(after).length > playersIn(before).length ? [after.hostId] : []];
  }
  if (!before || isWaiting(before)) return ["started", playersIn(after)];
  return ["turn", playersToMove(after).filter((id) => !playersToMove(before).includes(id))];
}

/** Alone and without a clock, a game that is left to lapse keeps nobody waiting. */
function warningsFor(match: StoredMatch): Notice[] {
  const allowed = timeAllowed(match);
  if (allowed < LONG_CLOCK || (match.secondsPerStep === null && !isMultiDevice(match))) return [];
  const at = Math.round(match.deadline - allowed * WARNING_SHARE);
  return playersToMove(match).map((playerId) => ({ playerId, kind: "clock", at }));
}

function isTrueOf(match: StoredMatch, { kind, playerId }: Notice): boolean {
  if (isOver(match)) return false;
  if (kind === "rematch") return invitedTo(match).includes(playerId);
  if (kind === "joined") return isWaiting(match) && playersIn(match).length > 1;
  return kind === "started" || playersToMove(match).includes(playerId);
}

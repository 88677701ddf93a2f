import type { MatchSummary } from "#api";
import { isOfferedToMe, isSearch } from "#api/matches/turns.ts";
import { describeMatch } from "#web/play/match-text.ts";

/** What a player who is elsewhere should hear of a game, given how it last stood. "" for nothing. */
export function newsOf(match: MatchSummary, before: MatchSummary | undefined): string {
  const { title, opponents } = describeMatch(match);
  if (isOfferedToMe(match)) return before ? "" : `A rematch of ${title} is offered, ${opponents}.`;
  // A search takes its player to the game itself.
  if (before && isSearch(before)) return "";
  const hasStarted = before?.status.phase === "waiting" && match.status.phase === "playing";
  return hasStarted ? `${title} ${opponents} has started.` : "";
}

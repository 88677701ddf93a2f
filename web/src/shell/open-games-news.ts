import type { MatchSummary } from "#api";
import { isOfferedToMe, isSearch } from "#api/matches/turns.ts";
import { listed } from "#rules/text.ts";
import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/shell";
import { othersIn } from "#web/play/match-text.ts";

/** What a player who is elsewhere should hear of a game, given how it last stood. "" for nothing. */
export function newsOf(match: MatchSummary, before: MatchSummary | undefined): string {
  const table = { game: GAME_TITLES[match.game], names: listed(othersIn(match)) };
  if (isOfferedToMe(match)) return before ? "" : t.rematchOffered(table);
  // A search takes its player to the game itself.
  if (before && isSearch(before)) return "";
  const hasStarted = before?.status.phase === "waiting" && match.status.phase === "playing";
  return hasStarted ? t.gameStarted(table) : "";
}

import type { MatchSummary } from "#api";
import { ApiError } from "#api/transport.ts";
import { listed } from "#rules/text.ts";
import * as t from "#text/play";
import { api } from "#web/platform/api.ts";
import { describeMatch, seatNames } from "../match-text.ts";
import { forgetGame, gamesInPlay, noteSeen } from "./games-in-play.ts";

/** A game that ended while its player was elsewhere. */
export interface Ending extends MatchSummary {
  /** "You won", "Bob won", "Drawn". */
  readonly verdict: string;
}

const MOST_TOLD = 8;

/** How these games ended, which have gone from the list of open ones. */
export async function endingsOf(
  ids: readonly string[],
  known: readonly Ending[],
): Promise<Ending[]> {
  const endings = await Promise.all(
    ids.slice(0, MOST_TOLD).map((id) => known.find((ending) => ending.id === id) ?? read(id)),
  );
  // The player may have watched one end meanwhile.
  return endings.flatMap((ending) => (ending && gamesInPlay().includes(ending.id) ? ending : []));
}

async function read(id: string): Promise<Ending | undefined> {
  try {
    const match = await api.match(id, undefined, { away: true });
    if (match.status.phase === "over") return { ...match, verdict: verdictOn(match) };
    noteSeen([match]);
  } catch (error) {
    if (error instanceof ApiError && !error.isTransient) forgetGame(id);
  }
  return undefined;
}

function verdictOn(match: MatchSummary): string {
  const { seats, status } = match;
  const winners = status.phase === "over" && seats.length > 1 ? status.winners : [];
  if (winners.length === 0) return describeMatch(match).state;
  const isOneOwn = seats.filter(({ mine }) => mine).length === 1;
  const others = seatNames(seats).filter(
    (_, seat) => winners.includes(seat) && !(isOneOwn && seats[seat]?.mine),
  );
  const names = listed(others);
  if (others.length === winners.length) return t.othersWon({ names, count: others.length });
  return others.length > 0 ? t.youWonWith({ names }) : t.youWon();
}

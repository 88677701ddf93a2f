// The games on the site that this browser has seen in play, and has not seen end.
import type { MatchSummary } from "#api";
import { hasLeft } from "#api/matches/turns.ts";
import { readStored, writeStored } from "#web/platform/storage/storage.ts";

const KEY = "own:games-in-play";
const MOST_KEPT = 50;

export function gamesInPlay(): string[] {
  return readStored<string[]>(KEY, Array.isArray) ?? [];
}

/** Notes how these games stood when the player last saw them. A party tells of its own games. */
export function noteSeen(matches: readonly MatchSummary[]): void {
  const playing = matches.filter(
    (match) => match.status.phase === "playing" && !hasLeft(match) && !match.partyId,
  );
  const others = gamesInPlay().filter((id) => !matches.some((match) => match.id === id));
  keep([...playing.map(({ id }) => id), ...others]);
}

export function forgetGame(id: string): void {
  keep(gamesInPlay().filter((other) => other !== id));
}

function keep(ids: readonly string[]): void {
  writeStored(KEY, ids.length > 0 ? ids.slice(0, MOST_KEPT) : null);
}

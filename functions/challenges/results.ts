// A match is the truth about its result. A challenge keeps a copy, so nothing can count twice.
import { loadEngineFor } from "#engines";
import { itemAt, matchView } from "#rules";
import { overallPoints } from "../boards/tallies.ts";
import type { StoredMatch } from "../matches/match.ts";
import type { Services } from "../platform/services.ts";
import { readMatches } from "../play/read-many.ts";
import { tryUpdate } from "../store/update.ts";
import { challengeAt, type EntrantResult, type StoredChallenge } from "./challenge.ts";

export interface CurrentChallenge {
  readonly challenge: StoredChallenge;
  /** By id: the matches of those who had no result yet. */
  readonly matches: ReadonlyMap<string, StoredMatch>;
}

/** The challenge, with the results of all who have finished since it was last read. */
export async function withResults(
  services: Services,
  read: StoredChallenge,
): Promise<CurrentChallenge> {
  const awaited = read.entrants.filter(({ result }) => !result).map(({ matchId }) => matchId);
  const matches = await readMatches(services, awaited);
  const results = new Map<string, EntrantResult>();
  for (const match of matches.values()) {
    const result = await resultOf(read, match);
    if (result) results.set(match.id, result);
  }
  if (results.size === 0) return { challenge: read, matches };

  const copyInto = (current: StoredChallenge): StoredChallenge => {
    const entrants = current.entrants.map((entrant) => {
      const result = results.get(entrant.matchId);
      return result && !entrant.result ? { ...entrant, result } : entrant;
    });
    const isChanged = entrants.some((entrant, index) => entrant !== current.entrants[index]);
    return isChanged ? { ...current, entrants } : current;
  };
  // If a crowd is finishing at once, a later reader makes the copy.
  await tryUpdate(services.store, challengeAt(read.id), copyInto);
  return { challenge: copyInto(read), matches };
}

export async function resultOf(
  { terms, circle }: Pick<StoredChallenge, "terms" | "circle">,
  { play }: StoredMatch,
): Promise<EntrantResult | undefined> {
  const { game, result } = play;
  if (!result) return undefined;
  const seat = terms.bots.indexOf(null);
  const asDaily = async (): Promise<number> =>
    (await loadEngineFor(game)).daily.score(matchView(play, seat), seat, result);
  return {
    score: terms.isPuzzle ? await asDaily() : itemAt(result.scores, seat),
    reason: result.reason,
    ...(circle?.kind === "league" && { points: overallPoints(game, await asDaily()) }),
  };
}

import type { GameId } from "#rules";
import { isPlaying, isRanked, type StoredMatch } from "../matches/match.ts";
import { pruneAndListOpen } from "../matches/pointers.ts";
import type { Services } from "../platform/services.ts";
import { inspectSlot, RANKED_SLOTS } from "../results/ranked-slot.ts";
import { matchReader } from "./access.ts";

/** The match that holds a player's ranked slot for a game, if any does. */
async function matchInSlot(
  services: Services,
  playerId: string,
  game: GameId,
): Promise<StoredMatch | undefined> {
  const read = matchReader(services);
  const slot = await services.store.get(RANKED_SLOTS.at(playerId, game));
  const { held } = await inspectSlot(services, read, playerId, game, slot?.data);
  return held ? read(held.matchId) : undefined;
}

/** A player's ranked games of one kind that are being played, dailies too. The slot's is first. */
export async function rankedInPlay(
  services: Services,
  playerId: string,
  game: GameId,
): Promise<StoredMatch[]> {
  const [holder, { matches }] = await Promise.all([
    matchInSlot(services, playerId, game),
    pruneAndListOpen(services.store, playerId, services.now()),
  ]);
  const others = matches.filter(({ id, play }) => play.game === game && id !== holder?.id);
  return [...(holder ? [holder] : []), ...others].filter(
    (match) => isRanked(match) && isPlaying(match),
  );
}

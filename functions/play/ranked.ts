import type { GameId } from "#rules";
import { isPlaying, isRanked, type StoredMatch } from "../matches/match.ts";
import { pruneAndListOpen } from "../matches/pointers.ts";
import type { Services } from "../platform/services.ts";
import { inspectPlace, placeAt } from "../results/ranked-place.ts";
import { matchReader } from "./access.ts";

/** The match that holds a player's one place for a ranked game, if any does. */
async function placeHolder(
  services: Services,
  playerId: string,
  game: GameId,
): Promise<StoredMatch | undefined> {
  const read = matchReader(services);
  const place = await services.store.get(placeAt(playerId, game));
  const { held } = await inspectPlace(services, read, playerId, game, place?.data);
  return held ? read(held.matchId) : undefined;
}

/** A player's ranked games of one kind that are being played, dailies too. The holder is first. */
export async function rankedInPlay(
  services: Services,
  playerId: string,
  game: GameId,
): Promise<StoredMatch[]> {
  const [holder, { matches }] = await Promise.all([
    placeHolder(services, playerId, game),
    pruneAndListOpen(services.store, playerId, services.now()),
  ]);
  const others = matches.filter(({ id, play }) => play.game === game && id !== holder?.id);
  return [...(holder ? [holder] : []), ...others].filter(
    (match) => isRanked(match) && isPlaying(match),
  );
}

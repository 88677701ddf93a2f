// What a player has done at one game, summed up in an item that never grows.
import { careerOf, joinCareers, NO_CAREER, type Career } from "#api/account/career.ts";
import { itemAt, type GameId } from "#rules";
import { cautiousRating } from "../boards/rating.ts";
import { botsIn, seatsOf, type StoredMatch } from "../matches/match.ts";
import { playerItems } from "../players/player.ts";
import type { Store } from "../store/store.ts";
import { update } from "../store/update.ts";

/**
 * More games than a player can finish before the sweeper comes back to one, so that a match that is
 * recorded twice is still among them, and counts once.
 */
const RECENT_GAMES = 40;

/** By game. */
export const CAREERS = playerItems<Career>("career#");

/** Doing it again changes nothing. */
export async function addToCareer(
  store: Store,
  match: StoredMatch,
  playerId: string,
): Promise<void> {
  const added = careerIn(match, playerId);
  if (added.played === 0) return;
  const { game } = match.play;
  await update(store, CAREERS.at(playerId, game), (career = NO_CAREER) =>
    career.recent.some(({ matchId }) => matchId === match.id)
      ? career
      : mergeCareers(game, career, added),
  );
}

export function careerIn(match: StoredMatch, playerId: string): Career {
  const { id: matchId, endedAt, strengths, play } = match;
  if (endedAt === null) return NO_CAREER;
  const seats = seatsOf(match, playerId);
  // On a shared device, no seat is more the player's than another.
  const seat = seats.length === 1 ? itemAt(seats, 0) : null;
  const strength = seat === null ? undefined : strengths?.[seat];
  const ratingBefore = strength ? (strength.figure ?? cautiousRating(strength)) : null;
  return careerOf({ matchId, endedAt, ratingBefore, play, bots: botsIn(match), seat });
}

/** Two careers as one, with only as many recent games as an item keeps. */
export function mergeCareers(game: GameId, one: Career, other: Career): Career {
  const career = joinCareers(game, one, other);
  return { ...career, recent: career.recent.slice(-RECENT_GAMES) };
}

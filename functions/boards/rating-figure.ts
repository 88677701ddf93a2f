// The one figure that a rated board shows and ranks. Glicko-2 runs underneath it, twice: over all
// of a player's games, and over those against bots alone.
import type { Rating as PublicRating } from "#api";
import {
  afterGame,
  cautiousRating,
  isProvisional,
  NEWCOMER,
  type Rating,
  type Strength,
} from "./rating.ts";

export interface Rated {
  /** The figure. */
  readonly score: number;
  readonly rating: Rating;
  /** Absent from a standing that was stored before it was kept. All of its games then count. */
  readonly againstBots?: Rating | undefined;
}

export interface RatedGame {
  readonly opponent: Strength;
  readonly isAgainstBot: boolean;
  /** 1 for a win, ½ for a draw and 0 for a loss. */
  readonly score: number;
}

export const UNRATED: Rated = { score: cautiousRating(NEWCOMER), rating: NEWCOMER };

/** Less than the figure at which an equal of the hard bot settles. */
const MOST_FROM_PEOPLE = 1600;

/** Every game changes the deviation, and that alone must not move the figure. */
export function afterRatedGame(before: Rated, game: RatedGame): Rated {
  const { opponent, isAgainstBot, score: result } = game;
  const rating = afterGame(before.rating, opponent, result);
  const byBots = before.againstBots ?? before.rating;
  const againstBots = isAgainstBot ? afterGame(byBots, opponent, result) : byBots;

  const earned = Math.min(cautiousRating(rating), ceilingOf({ rating, againstBots }));
  const least = result === 1 ? before.score : -Infinity;
  const most = result === 0 ? before.score : Infinity;
  return { score: Math.min(Math.max(earned, least), most), rating, againstBots };
}

/**
 * Guests are free and can be made to lose, so only games against bots are proof of strength. People
 * lift a player at most halfway from their figure against bots to `MOST_FROM_PEOPLE`.
 */
function ceilingOf({ rating, againstBots = rating }: Omit<Rated, "score">): number {
  const byBots = cautiousRating(againstBots);
  return Math.max(byBots, Math.round((byBots + MOST_FROM_PEOPLE) / 2));
}

export function presentRating({ rating, againstBots }: Omit<Rated, "score">): PublicRating {
  const ceiling = ceilingOf({ rating, againstBots });
  return {
    rating: Math.round(rating.rating),
    deviation: Math.round(rating.deviation),
    games: rating.games,
    provisional: isProvisional(rating),
    ...(cautiousRating(rating) > ceiling && { ceiling }),
  };
}

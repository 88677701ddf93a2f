import rate from "glicko2-lite";
import { PROVISIONAL_GAMES } from "#api";

export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  /** A person's rated games. A bot has none to count. */
  readonly games?: number;
  /** A person's figure on the board. In an older match it is absent, and is the cautious rating. */
  readonly figure?: number;
}

/** A Glicko-2 rating, in which each game is a rating period of its own. */
export interface Rating extends Strength {
  readonly volatility: number;
  readonly games: number;
}

export const NEWCOMER: Rating = { rating: 1500, deviation: 350, volatility: 0.06, games: 0 };

/** A bot's strength never changes, and is known from a tournament. */
export const BOT_DEVIATION = 50;

const TAU = 0.5;

/** The deviation of a regular player. Each point above it takes three off what beating them proves. */
const SETTLED_DEVIATION = 80;
const PENALTY_PER_DEVIATION = 3;

/** A score is 1 for a win, ½ for a draw and 0 for a loss. */
export function rated(
  { rating, deviation, volatility, games }: Rating,
  results: readonly { readonly opponent: Strength; readonly score: number }[],
): Rating {
  const next = rate(
    rating,
    deviation,
    volatility,
    results.map(({ opponent, score }) => [opponent.rating, opponent.deviation, score]),
    { tau: TAU },
  );
  return {
    rating: next.rating,
    deviation: next.rd,
    volatility: next.vol,
    games: games + results.length,
  };
}

/**
 * Anyone can make guests to beat, and a guest's rating is only the guess that everyone starts with.
 * So a win or a draw against a person goes by what that person has proved. A player's first game
 * is the exception, so that two newcomers have something to play for.
 */
export function afterGame(own: Rating, opponent: Strength, score: number): Rating {
  const { rating, deviation, games } = opponent;
  const isTakenAsItIs = games === undefined || score === 0 || own.games === 0;
  if (isTakenAsItIs) return rated(own, [{ opponent, score }]);
  if (isProvisional({ games })) return own;
  const proved = rating - PENALTY_PER_DEVIATION * Math.max(deviation - SETTLED_DEVIATION, 0);
  return rated(own, [{ opponent: { rating: proved, deviation }, score }]);
}

export function isProvisional({ games }: Pick<Rating, "games">): boolean {
  return games < PROVISIONAL_GAMES;
}

/** What a player is very likely to be worth at least, so that one lucky win tops nothing. */
export function cautiousRating({ rating, deviation }: Strength): number {
  return Math.round(rating - 2 * deviation);
}

// What a player has done at one game, summed up in an item that never grows.
import type { GameStats, Opponent } from "#api";
import { GAMES, hasDefaultOptions, itemAt } from "#rules";
import type { GameId, Outcome, Seat } from "#rules";
import { cautiousRating } from "../boards/rating.ts";
import { opponentIn, seatsOf, type StoredMatch } from "../matches/match.ts";
import { playerItems } from "../players/player.ts";
import type { Store } from "../store/store.ts";
import { update } from "../store/update.ts";

type WinCounts = GameStats["against"][Opponent];

interface RecentGame {
  readonly matchId: string;
  readonly endedAt: number;
  readonly score: number | null;
  readonly ratingBefore: number | null;
}

export interface Career {
  readonly played: number;
  readonly scored: number;
  readonly total: number;
  readonly best: number | null;
  readonly against: Readonly<Partial<Record<Opponent, WinCounts>>>;
  /** Oldest first. It is also how a match that is recorded twice counts once. */
  readonly recent: readonly RecentGame[];
}

export const NO_CAREER: Career = {
  played: 0,
  scored: 0,
  total: 0,
  best: null,
  against: {},
  recent: [],
};

/** More games than a player can finish before the sweeper comes back to one. */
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
      : joinCareers(game, career, added),
  );
}

/** The career of someone who had played this match alone. */
export function careerIn(match: StoredMatch, playerId: string): Career {
  const { id: matchId, endedAt, strengths, play } = match;
  // With no moves it was called off, or its board was loaded already won.
  if (endedAt === null || !play.result || play.log.length === 0) return NO_CAREER;
  const seats = seatsOf(match, playerId);
  // On a shared device, no seat is more the player's than another.
  const seat = seats.length === 1 ? itemAt(seats, 0) : null;
  const score = seat === null ? null : scoreIn(match, play.result, seat);
  const strength = seat === null ? undefined : strengths?.[seat];
  const ratingBefore = strength ? (strength.figure ?? cautiousRating(strength)) : null;
  const hadOpponent = seat !== null && match.seats.length > 1;
  return {
    played: 1,
    scored: score === null ? 0 : 1,
    total: score ?? 0,
    best: score,
    against: hadOpponent ? { [opponentIn(match)]: winCountsIn(play.result, seat) } : {},
    recent: [{ matchId, endedAt, score, ratingBefore }],
  };
}

export function joinCareers(game: GameId, one: Career, other: Career): Career {
  const bests = [one.best, other.best].filter((best) => best !== null);
  const bestOf = GAMES[game].ranking.better === "higher" ? Math.max : Math.min;
  const against = { ...one.against };
  for (const [opponent, added] of Object.entries(other.against) as [Opponent, WinCounts][]) {
    const { won = 0, drawn = 0, lost = 0 } = against[opponent] ?? {};
    against[opponent] = {
      won: won + added.won,
      drawn: drawn + added.drawn,
      lost: lost + added.lost,
    };
  }
  return {
    played: one.played + other.played,
    scored: one.scored + other.scored,
    total: one.total + other.total,
    best: bests.length > 0 ? bestOf(...bests) : null,
    against,
    recent: [...one.recent, ...other.recent]
      .sort((a, b) => a.endedAt - b.endedAt)
      .slice(-RECENT_GAMES),
  };
}

/** `null` for a score that can't be compared with others. */
function scoreIn({ play }: StoredMatch, result: Outcome, seat: Seat): number | null {
  const { allTime, better } = GAMES[play.game].ranking;
  const score = itemAt(result.scores, seat);
  if (allTime === "rating") return score;
  const wasPlayedOut =
    result.reason === "finished" && !play.snapshot.departed.some((gone) => gone.seat === seat);
  // Where less is better, nothing at all means that this seat had no turn at scoring.
  const hadATurn = better === "higher" || score > 0;
  return wasPlayedOut && hadATurn && hasDefaultOptions(play.game, play.options) ? score : null;
}

function winCountsIn({ winners }: Outcome, seat: Seat): WinCounts {
  const won = winners.length === 1 && winners[0] === seat;
  const lost = winners.length > 0 && !winners.includes(seat);
  return { won: Number(won), drawn: Number(!won && !lost), lost: Number(lost) };
}

// What a player has done at one game. The server sums up its matches, and a device its own, alike.
import { BOT_LEVELS, GAMES, hasDefaultOptions, itemAt } from "#rules";
import type { BotLevel, GameId, MatchState, Outcome, Seat } from "#rules";
import type { GameStats, Opponent } from "./schemas.ts";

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
  /** Oldest first. */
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

interface CountedMatch extends Omit<RecentGame, "score"> {
  readonly play: MatchState;
  /** By seat: a bot's level, or `null`. */
  readonly bots: readonly (BotLevel | null)[];
  /** The seat whose result is the player's. With none, the match counts only as played. */
  readonly seat: Seat | null;
}

/** The career of someone who had played this match alone. */
export function careerOf({ play, bots, seat, ...game }: CountedMatch): Career {
  // With no moves it was called off, or its board was loaded already won.
  if (!play.result || play.log.length === 0) return NO_CAREER;
  const score = seat === null ? null : scoreIn(play, play.result, seat);
  const hadOpponent = seat !== null && bots.length > 1;
  return {
    played: 1,
    scored: score === null ? 0 : 1,
    total: score ?? 0,
    best: score,
    against: hadOpponent ? { [opponentAmong(bots)]: winCountsIn(play.result, seat) } : {},
    recent: [{ ...game, score }],
  };
}

/** What a player is up against: the strongest bot, unless there is another person. */
export function opponentAmong(bots: CountedMatch["bots"]): Opponent {
  const strongest = BOT_LEVELS.findLast((level) => bots.includes(level));
  return strongest && bots.filter((level) => level === null).length === 1 ? strongest : "people";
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
    recent: [...one.recent, ...other.recent].sort((a, b) => a.endedAt - b.endedAt),
  };
}

export function presentCareer(
  { total, recent, ...career }: Career,
  rating: number | null,
): GameStats {
  return {
    ...career,
    mean: career.scored > 0 ? total / career.scored : null,
    rating,
    recent: recent.map((game) => ({ ...game, endedAt: new Date(game.endedAt).toISOString() })),
  };
}

/** `null` for a score that can't be compared with others. */
function scoreIn(play: MatchState, result: Outcome, seat: Seat): number | null {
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

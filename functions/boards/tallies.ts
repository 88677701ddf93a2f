// How one more result changes a player's tally on each kind of board. Given a result that it has
// had before, each gives back the very same tally.
import { GAMES, range, sum, type GameId, type Ranking } from "#rules";
import { byScore } from "../base/ranks.ts";
import type { Day } from "../base/time.ts";
import { betterOn, type DailyBoard } from "./boards.ts";
import { afterRatedGame, UNRATED, type Rated, type RatedGame } from "./rating-figure.ts";

export interface Result {
  readonly score: number;
  readonly matchId: string;
  /** When the match ended. */
  readonly at: number;
}

/** A match in an average. One that is unfinished has the score of giving it up. */
export interface Averaged {
  readonly score: number;
  readonly matchId: string;
  readonly startedAt: number;
}

export type DayScores = Readonly<Partial<Record<GameId, number>>>;

export interface Tally extends Partial<Omit<Rated, "score">> {
  /** `null` until an average has enough games. */
  readonly score: number | null;
  readonly matchId: string;
  /** When the score was reached. Equal scores are listed earliest first. */
  readonly at: number;
  /** On a daily board. */
  readonly days?: Readonly<Record<Day, DayScores>>;
  /** On an average: its finished matches, oldest first. */
  readonly recent?: readonly Averaged[];
  /** On a rating: the starts of the ids of the latest matches in it. */
  readonly ratedIds?: readonly string[];
}

const DAYS_IN_A_WEEK_THAT_COUNT = 5;
const MAX_POINTS = 100;

/** Far more games than a player can finish before the sweeper comes back to one. */
const RATED_IDS_KEPT = 64;
const RATED_ID_LENGTH = 8;

export function withBest(
  tally: Tally | undefined,
  result: Result,
  better: Ranking["better"],
): Tally {
  if (!tally || tally.score === null) return result;
  const order = byScore(better)(result.score, tally.score) || result.at - tally.at;
  return order < 0 ? result : tally;
}

/**
 * Goes by when matches started, and counts those that were passed over as given up: the first
 * release let a player have many open, and finish the best ten last.
 */
export function withAverage(
  tally: Tally | undefined,
  result: Result & Averaged,
  size: number,
  unfinished: readonly Averaged[] = [],
): Tally {
  const { score, matchId, startedAt } = result;
  const earlier = tally?.recent ?? [];
  const recent = lastStarted([...earlier, { score, matchId, startedAt }], size);
  if (tally && (holds(earlier, result) || !holds(recent, result))) return tally;

  const passedOver = unfinished.filter(
    (open) => !holds(recent, open) && recent.some((each) => each.startedAt > open.startedAt),
  );
  const total = sum(lastStarted([...recent, ...passedOver], size).map((each) => each.score));
  return { ...latest(tally, result), score: recent.length < size ? null : total / size, recent };
}

function lastStarted(matches: readonly Averaged[], size: number): Averaged[] {
  return matches
    .toSorted((a, b) => a.startedAt - b.startedAt || (a.matchId < b.matchId ? -1 : 1))
    .slice(-size);
}

function holds(matches: readonly Averaged[], { matchId }: Averaged): boolean {
  return matches.some((each) => each.matchId === matchId);
}

export function withRating(tally: Tally | undefined, result: Result & RatedGame): Tally {
  const id = result.matchId.slice(0, RATED_ID_LENGTH);
  if (tally?.ratedIds?.includes(id)) return tally;

  const ratedIds = [...(tally?.ratedIds ?? []), id].slice(-RATED_IDS_KEPT);
  return { ...latest(tally, result), ...afterRatedGame(ratedIn(tally), result), ratedIds };
}

export function ratedIn(tally: Tally | undefined): Rated {
  if (!tally?.rating || tally.score === null) return UNRATED;
  return { score: tally.score, rating: tally.rating, againstBots: tally.againstBots };
}

/** `result.score` is the daily's own, and becomes points on the overall boards. */
export function withDaily(
  tally: Tally | undefined,
  result: Result,
  board: DailyBoard,
  day: Day,
  game: GameId,
): Tally {
  if (tally?.days?.[day]?.[game] !== undefined) return tally;
  const value = board.game === "overall" ? overallPoints(game, result.score) : result.score;
  const days = { ...tally?.days, [day]: { ...tally?.days?.[day], [game]: value } };

  const counted = countedDays(board, days).map(totalOf);
  const missed = range(board.kind === "week" ? DAYS_IN_A_WEEK_THAT_COUNT - counted.length : 0);
  const missedDay = board.game === "overall" ? 0 : GAMES[board.game].ranking.daily.missedDay;
  const score = sum(counted) + missed.length * missedDay;
  const { matchId, at } = latest(tally, result);
  return { score, matchId, at: score === tally?.score ? tally.at : at, days };
}

/** A week's best five. */
export function countedDays(board: DailyBoard, days: Tally["days"] = {}): DayScores[] {
  const compare = byScore(betterOn(board));
  return Object.values(days)
    .sort((a, b) => compare(totalOf(a), totalOf(b)))
    .slice(0, DAYS_IN_A_WEEK_THAT_COUNT);
}

export function totalOf(scores: DayScores): number {
  return sum(Object.values(scores));
}

export function overallPoints(game: GameId, score: number): number {
  return Math.min(Math.max(Math.round(GAMES[game].ranking.daily.points(score)), 0), MAX_POINTS);
}

/** Results may be recorded out of order. */
function latest(tally: Tally | undefined, result: Result): Pick<Tally, "matchId" | "at"> {
  const { matchId, at } = tally && tally.at > result.at ? tally : result;
  return { matchId, at };
}

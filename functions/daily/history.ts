import type { DailiesPage, DailyStats, DailyTotals, PlayedDay } from "#api";
import { GAME_IDS, GAMES, sum, type GameId } from "#rules";
import { problem } from "../base/problem.ts";
import { byScore } from "../base/ranks.ts";
import type { Day } from "../base/time.ts";
import { overallPoints } from "../boards/tallies.ts";
import type { Services } from "../platform/services.ts";
import type { Player } from "../players/player.ts";
import { loggedDays, type LoggedDay } from "../results/daily-log.ts";
import { collect, type Store } from "../store/store.ts";
import { logEarlierDailies } from "./earlier.ts";

const DAYS_A_PAGE = 50;

/** A cursor is the day before which the next page starts. */
const CURSOR = /^\d{4}-\d\d-\d\d$/;

/** While earlier dailies are being copied, a page stops short of the days that may lack some. */
export async function dailiesPage(
  services: Services,
  player: Player,
  cursor: Day | undefined,
): Promise<DailiesPage> {
  if (cursor && !CURSOR.test(cursor)) throw problem("bad-cursor");
  const wholeFrom = await logEarlierDailies(services, player);
  const found = await collect(loggedDays(services.store, player.id, cursor), DAYS_A_PAGE + 1);
  const whole = found.filter(({ day }) => wholeFrom === null || day >= wholeFrom);
  const days = whole.slice(0, DAYS_A_PAGE).map(presentDay);
  const hasMore = whole.length > DAYS_A_PAGE || wholeFrom !== null;
  return { days, cursor: hasMore ? (days.at(-1)?.day ?? cursor ?? wholeFrom) : null };
}

export async function everyDaily(store: Store, playerId: string): Promise<PlayedDay[]> {
  return (await collect(loggedDays(store, playerId))).map(presentDay);
}

export async function dailyStatsOf(services: Services, player: Player): Promise<DailyStats> {
  const isComplete = (await logEarlierDailies(services, player)) === null;
  const days = await collect(loggedDays(services.store, player.id));
  const games = GAME_IDS.flatMap((game) => {
    const totals = totalsOf(game, days);
    return totals ? [[game, totals] as const] : [];
  });
  return { games: Object.fromEntries(games), isComplete };
}

function presentDay({ day, games }: LoggedDay): PlayedDay {
  const played = GAME_IDS.flatMap((game) => {
    const daily = games[game];
    return daily ? [[game, { ...daily, points: overallPoints(game, daily.score) }] as const] : [];
  });
  return { day, games: Object.fromEntries(played) };
}

function totalsOf(game: GameId, newestFirst: readonly LoggedDay[]): DailyTotals | undefined {
  const compare = byScore(GAMES[game].ranking.better);
  const results = newestFirst
    .flatMap(({ day, games }) => (games[game] ? { day, score: games[game].score } : []))
    .reverse()
    .sort((one, other) => compare(one.score, other.score));
  const [best] = results;
  if (!best) return undefined;

  const scores = results.map(({ score }) => score);
  const distribution = [...new Set(scores)].map((score) => ({
    score,
    days: scores.lastIndexOf(score) - scores.indexOf(score) + 1,
  }));
  return { played: scores.length, mean: sum(scores) / scores.length, best, distribution };
}

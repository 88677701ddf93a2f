// The score of every daily that a player has played. A year is one item, so a page is a read or two.
import type { GameId } from "#rules";
import { allDone } from "../base/tasks.ts";
import type { Day } from "../base/time.ts";
import type { StoredMatch } from "../matches/match.ts";
import { streakDayOf } from "../matches/policy.ts";
import { playerItems } from "../players/player.ts";
import type { Store } from "../store/store.ts";
import { update } from "../store/update.ts";

export interface LoggedDaily {
  readonly score: number;
  /** It was resigned or ran out of time, and so kept no streak. */
  readonly isCutShort?: true;
}

export type LoggedGames = Readonly<Partial<Record<GameId, LoggedDaily>>>;

export interface LoggedDay {
  readonly day: Day;
  readonly games: LoggedGames;
}

type Year = Readonly<Record<Day, LoggedGames>>;

/** By year. */
export const DAILY_LOGS = playerItems<Year>("dailies#");

const yearOf = (day: Day): string => day.slice(0, 4);

/** Adds those of the matches that are finished dailies. Doing it again changes nothing. */
export async function logDailies(
  store: Store,
  playerId: string,
  matches: readonly StoredMatch[],
): Promise<void> {
  const days = matches.flatMap(dayIn);
  const years = new Set(days.map(({ day }) => yearOf(day)));
  await allDone(
    [...years].map((year) =>
      update(store, { ...DAILY_LOGS.at(playerId, year), isPacked: true }, (logged = {}) =>
        days.filter(({ day }) => yearOf(day) === year).reduce(withDay, logged),
      ),
    ),
  );
}

/** Newest first, and only those before `end` if it is given. */
export async function* loggedDays(
  store: Store,
  playerId: string,
  end?: Day,
): AsyncIterable<LoggedDay> {
  const after = end && DAILY_LOGS.at(playerId, end).sk;
  const years = store.list(DAILY_LOGS.of(playerId), { backwards: true, after, pageSize: 2 });
  for await (const { data } of years) {
    yield* Object.entries(data)
      .filter(([day]) => end === undefined || day < end)
      .sort(([one], [other]) => (one < other ? 1 : -1))
      .map(([day, games]) => ({ day, games }));
  }
}

function dayIn(match: StoredMatch): LoggedDay[] {
  const { daily, play } = match;
  if (daily?.score === undefined) return [];
  const result = { score: daily.score, ...(!streakDayOf(match) && { isCutShort: true }) };
  return [{ day: daily.day, games: { [play.game]: result } }];
}

function withDay(year: Year, { day, games }: LoggedDay): Year {
  const isNew = Object.keys(games).some((game) => !(game in (year[day] ?? {})));
  return isNew ? { ...year, [day]: { ...games, ...year[day] } } : year;
}

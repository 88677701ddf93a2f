// What the daily page says of the days before today.
import type { BoardName, PlayedDay, Today } from "#api";
import { addDays, mondayOf } from "#api/days.ts";
import type { GameId } from "#rules";
import { sum } from "#rules/lists.ts";
import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/daily-page";
import { scoringOf } from "#web/games/scoring.ts";
import { dayText } from "#web/platform/format/dates.ts";
import { rounded } from "#web/platform/format/numbers.ts";

export interface RecapLine {
  readonly label: string;
  readonly text: string;
  /** Where the player's place is to be found. */
  readonly board?: BoardName;
}

interface Result {
  readonly game: GameId;
  readonly score: number;
  readonly points: number;
}

export function recapOf(today: Today, newestFirst: readonly PlayedDay[]): RecapLine[] {
  const earlier = newestFirst.filter(({ day }) => day < today.day);
  const [last] = earlier;
  if (!last) return [];
  const isMonday = mondayOf(today.day) === today.day;
  const week = isMonday ? earlier.filter(({ day }) => day >= addDays(today.day, -7)) : [];
  return [
    last.day === addDays(today.day, -1) ? yesterday(last) : absence(today, last),
    ...(week.length > 0 ? [lastWeek(week)] : []),
  ];
}

/** One game is told in its own measure, and placed among those who played that game. */
function yesterday(day: PlayedDay): RecapLine {
  const [label, period] = [t.yesterday(), "yesterday"] as const;
  const results = resultsIn([day]);
  const game = onlyGameOf(results);
  if (game) {
    const text = t.oneGame({ title: GAME_TITLES[game], score: meanText(game, results) });
    return { label, text, board: { game, period } };
  }
  const total = sum(results.map(({ points }) => points));
  const text = t.severalGames({ points: total, games: results.length });
  return { label, text, board: { game: "overall", period } };
}

function absence({ streak }: Today, last: PlayedDay): RecapLine {
  const carriesOn = streak.current > Number(streak.keptToday);
  if (!carriesOn) return { label: t.lastPlayed(), text: t.onDay({ day: dayText(last.day) }) };
  return { label: t.yesterday(), text: streak.keptToday ? t.missedAndForgiven() : t.missed() };
}

function lastWeek(days: readonly PlayedDay[]): RecapLine {
  const results = resultsIn(days);
  const game = onlyGameOf(results);
  const text = game
    ? t.weekOfOneGame({
        days: days.length,
        title: GAME_TITLES[game],
        mean: meanText(game, results),
      })
    : t.weekOfSeveralGames({ games: results.length, days: days.length });
  return { label: t.lastWeek(), text, board: { game: "overall", period: "last-week" } };
}

function resultsIn(days: readonly PlayedDay[]): Result[] {
  return days.flatMap(({ games }) =>
    GAME_IDS.flatMap((game) => (games[game] ? { game, ...games[game] } : [])),
  );
}

function onlyGameOf(results: readonly Result[]): GameId | undefined {
  return GAME_IDS.find((only) => results.every(({ game }) => game === only));
}

function meanText(game: GameId, results: readonly Result[]): string {
  const mean = sum(results.map(({ score }) => score)) / results.length;
  return scoringOf(game).day.phrase(rounded(mean));
}

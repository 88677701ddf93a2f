// What the daily page says of the days before today.
import type { BoardName, PlayedDay, Today } from "#api";
import { addDays, mondayOf } from "#api/days.ts";
import type { GameId } from "#rules";
import { sum } from "#rules/lists.ts";
import { plural } from "#rules/text.ts";
import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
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
  const [label, period] = ["Yesterday", "yesterday"] as const;
  const results = resultsIn([day]);
  const game = onlyGameOf(results);
  if (game) {
    const text = `${GAME_TITLES[game]}, ${meanText(game, results)}`;
    return { label, text, board: { game, period } };
  }
  const total = plural(sum(results.map(({ points }) => points)), "point");
  const text = `${total} from ${plural(results.length, "game")}`;
  return { label, text, board: { game: "overall", period } };
}

function absence({ streak }: Today, last: PlayedDay): RecapLine {
  const carriesOn = streak.current > Number(streak.keptToday);
  if (!carriesOn) return { label: "Last played", text: dayText(last.day) };
  const text = streak.keptToday
    ? "Missed, and forgiven"
    : "Missed. Finish one today, and your streak goes on";
  return { label: "Yesterday", text };
}

function lastWeek(days: readonly PlayedDay[]): RecapLine {
  const results = resultsIn(days);
  const game = onlyGameOf(results);
  const text = game
    ? `${plural(days.length, "day")} of ${GAME_TITLES[game]}, averaging ${meanText(game, results)}`
    : `${plural(results.length, "game")} on ${plural(days.length, "day")}`;
  return { label: "Last week", text, board: { game: "overall", period: "last-week" } };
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

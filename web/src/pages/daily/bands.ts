import type { DailyTotals } from "#api";
import type { GameId } from "#rules";
import { sum } from "#rules/lists.ts";
import { scoringOf } from "#web/games/scoring.ts";

export interface Band {
  readonly label: string;
  readonly days: number;
  readonly holdsToday: boolean;
}

/** A player's dailies of one game, by score, best first. */
export function bandsOf(
  game: GameId,
  { distribution }: Pick<DailyTotals, "distribution">,
  todaysScore?: number,
): Band[] {
  const { bands, day } = scoringOf(game);
  const { figure = String } = day;
  return bands.map(([from, to]) => {
    const holds = (score: number): boolean => from <= score && score <= to;
    const range = to === Infinity ? `${figure(from)}+` : `${from}–${figure(to)}`;
    return {
      label: from === to ? figure(from) : range,
      days: sum(distribution.filter(({ score }) => holds(score)).map(({ days }) => days)),
      holdsToday: todaysScore !== undefined && holds(todaysScore),
    };
  });
}

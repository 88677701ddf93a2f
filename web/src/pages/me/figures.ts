import type { DailyTotals, GameStats } from "#api";
import type { GameId } from "#rules";
import { cardOf } from "#web/games/cards.ts";
import { scoringOf } from "#web/games/scoring.ts";
import { rounded } from "#web/platform/format/numbers.ts";
import type { Figure } from "#web/ui/figure.ts";

/** One row for all games and one for the dailies, which have a measure of their own. */
export function figureRows(game: GameId, stats: GameStats, dailies?: DailyTotals): Figure[][] {
  const hasOtherGames = stats.played > (dailies?.played ?? 0);
  return [
    ...(hasOtherGames ? [allGames(game, stats)] : []),
    ...(dailies ? [dailyFigures(game, dailies)] : []),
  ];
}

/** A figure that has no value yet is left out. */
function allGames(game: GameId, { played, mean, best, rating }: GameStats): Figure[] {
  const hasSucceeded = best !== null && !scoringOf(game).failure?.isAt(best, {});
  const figures: Figure[] = cardOf(game).scoreText
    ? [
        { label: "Mean", icon: "chart", value: textOf(mean) },
        { label: "Best", icon: "trophy", value: textOf(hasSucceeded ? best : null) },
      ]
    : [
        {
          label: "Points won",
          icon: "chart",
          value: mean === null ? undefined : `${Math.round(100 * mean)}%`,
        },
        { label: "Rating", icon: "trophy", value: textOf(rating) },
      ];
  return [
    { label: "Played", icon: "play", value: String(played) },
    ...figures.filter(({ value }) => value !== undefined),
  ];
}

function dailyFigures(game: GameId, { played, mean, best }: DailyTotals): Figure[] {
  const { figure = String } = scoringOf(game).day;
  return [
    { label: "Dailies", icon: "calendar", value: String(played) },
    { label: "Mean", icon: "chart", value: figure(rounded(mean)) },
    { label: "Best", icon: "trophy", value: figure(best.score) },
  ];
}

function textOf(value: number | null): string | undefined {
  return value === null ? undefined : String(rounded(value));
}

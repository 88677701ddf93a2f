import type { DailyTotals, GameStats } from "#api";
import type { GameId } from "#rules";
import { grouped } from "#rules/text.ts";
import * as t from "#text/me-progress";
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
        { label: t.mean(), icon: "chart", value: textOf(mean) },
        { label: t.best(), icon: "trophy", value: textOf(hasSucceeded ? best : null) },
      ]
    : [
        {
          label: t.pointsWon(),
          icon: "chart",
          value: mean === null ? undefined : grouped(mean, { style: "percent" }),
        },
        { label: t.measure({ measure: "rating" }), icon: "trophy", value: textOf(rating) },
      ];
  return [
    { label: t.played(), icon: "play", value: grouped(played) },
    ...figures.filter(({ value }) => value !== undefined),
  ];
}

function dailyFigures(game: GameId, { played, mean, best }: DailyTotals): Figure[] {
  const { figure = grouped } = scoringOf(game).day;
  return [
    { label: t.dailies(), icon: "calendar", value: grouped(played) },
    { label: t.mean(), icon: "chart", value: figure(rounded(mean)) },
    { label: t.best(), icon: "trophy", value: figure(best.score) },
  ];
}

function textOf(value: number | null): string | undefined {
  return value === null ? undefined : grouped(rounded(value), { useGrouping: false });
}

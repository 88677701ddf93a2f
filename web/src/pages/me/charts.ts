import type { GameStats } from "#api";
import type { Chart } from "#engines";
import { locale } from "#text/language";
import * as t from "#text/me-progress";
import type { Entry } from "#web/coach/journal/journal.ts";

type Measure = "score" | "skill" | "rating";
type Point = readonly [at: number, value: number | null];

const POINTS_SHOWN = 40;

/** The whole scale, so that a point or two doesn't look like a collapse. */
const SKILL_TICKS = [0, 25, 50, 75, 100].map((value) => ({ value, label: `${value}` }));

/** One point is no line. */
function chartOf(measure: Measure, points: readonly Point[], ticks?: Chart["ticks"]): Chart[] {
  const known = points
    .flatMap(([at, value]) => (value === null ? [] : { at, value }))
    .slice(-POINTS_SHOWN);
  if (known.length < 2) return [];
  const name = t.measure({ measure });
  const day = new Intl.DateTimeFormat(locale(), { day: "numeric", month: "short" });
  return [
    {
      title: t.overTime({ measure }),
      xLabel: t.playedOn(),
      yLabel: name,
      labels: known.map(({ at }) => day.format(at)),
      series: [{ name, values: known.map(({ value }) => value) }],
      ticks,
    },
  ];
}

export function chartsOf(
  { recent, rating }: GameStats,
  entries: readonly Entry[],
  hasScore: boolean,
): Chart[] {
  const rated = recent.filter(({ ratingBefore }) => ratingBefore !== null);
  // A game leaves the rating that the next one starts from.
  const ratings = rated.map(({ endedAt }, at): Point => [
    Date.parse(endedAt),
    rated[at + 1]?.ratingBefore ?? rating,
  ]);
  return [
    ...(hasScore
      ? chartOf(
          "score",
          recent.map(({ endedAt, score }) => [Date.parse(endedAt), score]),
        )
      : []),
    ...chartOf(
      "skill",
      entries.map(({ at, skill }) => [at, skill]),
      SKILL_TICKS,
    ),
    ...chartOf("rating", ratings),
  ];
}

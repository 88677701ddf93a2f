import type { GameStats } from "#api";
import type { Chart } from "#engines";
import type { Entry } from "#web/coach/journal/journal.ts";

type Point = readonly [at: number, value: number | null];

const POINTS_SHOWN = 40;

/** The whole scale, so that a point or two doesn't look like a collapse. */
const SKILL_TICKS = [0, 25, 50, 75, 100].map((value) => ({ value, label: `${value}` }));

/** One point is no line. */
function chartOf(name: string, points: readonly Point[], ticks?: Chart["ticks"]): Chart[] {
  const known = points
    .flatMap(([at, value]) => (value === null ? [] : { at, value }))
    .slice(-POINTS_SHOWN);
  if (known.length < 2) return [];
  const day = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });
  return [
    {
      title: `${name} over time`,
      xLabel: "Played on",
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
          "Score",
          recent.map(({ endedAt, score }) => [Date.parse(endedAt), score]),
        )
      : []),
    ...chartOf(
      "Skill",
      entries.map(({ at, skill }) => [at, skill]),
      SKILL_TICKS,
    ),
    ...chartOf("Rating", ratings),
  ];
}

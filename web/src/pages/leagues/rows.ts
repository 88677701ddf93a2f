// What a league shows, alike on the page and in its files.
import type { LeagueDeals } from "#api";
import { distinctNames } from "#web/standings/distinct-names.ts";

type Row = Omit<LeagueDeals["week"][number], "rank"> & {
  /** A member who has not played has none. */
  readonly rank: number | null;
};

export function rowsOf({ week }: LeagueDeals): Row[] {
  return week.map((row) => ({
    ...row,
    rank: row.days.some((points) => points !== null) ? row.rank : null,
  }));
}

/** By id, for the members and for past winners, who may have left. */
export function labelsOf({ week, pastWeeks }: LeagueDeals): ReadonlyMap<string, string> {
  return distinctNames([
    ...week.map(({ player }) => player),
    ...pastWeeks.flatMap(({ winners }) => winners),
  ]);
}

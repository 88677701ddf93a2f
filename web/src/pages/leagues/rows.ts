// What a league shows, alike on the page and in its files.
import type { League, LeagueDeals } from "#api";
import { distinctNames } from "#web/standings/distinct-names.ts";

type Row = Omit<LeagueDeals["week"][number], "rank"> & {
  /** A member who has not played has none. */
  readonly rank: number | null;
  /** This week's points from the dailies, which decide nothing here. `null` if they played none. */
  readonly dailies: number | null;
};

export function rowsOf(league: League, { week }: LeagueDeals): Row[] {
  return week.map((row) => {
    const daily = league.week.find(({ player }) => player.id === row.player.id);
    return {
      ...row,
      rank: row.days.some((points) => points !== null) ? row.rank : null,
      dailies: daily && Object.keys(daily.games).length > 0 ? daily.points : null,
    };
  });
}

/** By id, for the members and for past winners, who may have left. */
export function labelsOf({ week, pastWeeks }: LeagueDeals): ReadonlyMap<string, string> {
  return distinctNames([
    ...week.map(({ player }) => player),
    ...pastWeeks.flatMap(({ winners }) => winners),
  ]);
}

import type { Entry, Leaderboard, Placing } from "#api";
import { distinctNames } from "./distinct-names.ts";

/** The top of a board and the player's own place, made to agree. */
export interface Standings extends Leaderboard {
  /** Among `entries` too, unless the player is further down. */
  readonly own: (Entry & { readonly percentile: number; readonly isListed: boolean }) | null;
}

/**
 * The top may be a few seconds old, and a placing never is. So the placing decides the player's
 * row, and the rows around it are ranked again.
 */
export function standingsOf(top: Leaderboard, placing: Placing | null, limit: number): Standings {
  if (!placing) return { ...top, own: null };
  const { entry, percentile } = placing;
  const isOwn = (row: Entry): boolean => row.player.id === entry.player.id;
  if (placing.isListed === false) {
    const entries = top.entries.filter((row) => !isOwn(row));
    return { ...top, entries, own: { ...entry, percentile, isListed: false } };
  }
  const sign = top.better === "higher" ? -1 : 1;

  // The sort is stable, so a score that is new goes after its equals, and an old one stays put.
  const isListed = top.entries.some((row) => isOwn(row) && row.score === entry.score);
  const rows = isListed
    ? top.entries.map((row) => (isOwn(row) ? entry : row))
    : [...top.entries.filter((row) => !isOwn(row)), entry];
  const sorted = rows.toSorted((a, b) => sign * (a.score - b.score));

  // Last of a full page, a new score may have unlisted players above it.
  const mayBeLower = !isListed && top.entries.length >= limit && sorted.at(-1) === entry;
  const entries = (mayBeLower ? sorted.slice(0, -1) : sorted.slice(0, limit)).map((row) => ({
    ...row,
    rank: sorted.findIndex(({ score }) => score === row.score) + 1,
  }));
  const own = { ...(entries.find(isOwn) ?? entry), percentile, isListed: true };
  return {
    ...top,
    entries,
    own,
    total: Math.max(placing.total, entries.length, own.rank),
    distribution: including(top.distribution, entry.score),
  };
}

export function isInBand(band: { from: number; to: number }, score: number): boolean {
  return band.from <= score && score <= band.to;
}

/** Makes sure of a band for a score that is newer than the bands. */
function including(bands: Leaderboard["distribution"], score: number): Leaderboard["distribution"] {
  if (!bands.some((band) => isInBand(band, score))) {
    return [...bands, { from: score, to: score, players: 1 }].toSorted((a, b) => a.from - b.from);
  }
  return bands.map((band) =>
    isInBand(band, score) ? { ...band, players: Math.max(band.players, 1) } : band,
  );
}

/** The player's row, if it lies below those listed. */
export function ownBelow({ entries, own }: Standings): Entry | null {
  return !own?.isListed || entries.some(({ player }) => player.id === own.player.id) ? null : own;
}

/** By id, for every row that is shown. */
export function labelsOf(standings: Standings): ReadonlyMap<string, string> {
  const below = ownBelow(standings);
  return distinctNames(
    [...standings.entries, ...(below ? [below] : [])].map(({ player }) => player),
  );
}

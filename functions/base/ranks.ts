import type { Ranking } from "#rules";

/** For `sort`: the better score first. */
export function byScore(better: Ranking["better"]): (a: number, b: number) => number {
  return better === "higher" ? (a, b) => b - a : (a, b) => a - b;
}

/** Best first. Equals share a rank, and keep their order. */
export function ranked<Row>(
  rows: readonly Row[],
  scoreOf: (row: Row) => number,
  better: Ranking["better"] = "higher",
): (Row & { rank: number })[] {
  const compare = byScore(better);
  const sorted = rows.toSorted((a, b) => compare(scoreOf(a), scoreOf(b)));
  const scores = sorted.map(scoreOf);
  return sorted.map((row) => ({ ...row, rank: scores.indexOf(scoreOf(row)) + 1 }));
}

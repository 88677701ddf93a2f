import { grouped } from "#rules/text.ts";
import * as t from "#text/figures";

/** "4.50", as the reader writes numbers. */
export function fixed(value: number, decimals: number): string {
  return grouped(rounded(value, decimals), { minimumFractionDigits: decimals });
}

/** "+3", "−12", "0". */
export function signed(value: number, decimals = 0): string {
  const size = fixed(Math.abs(value), decimals);
  return rounded(value, decimals) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

/** A chance from 0 to 1: "8%", "under 1%". Only a certainty is "0%" or "100%". */
export function percent(chance: number, { decimals = 0, estimate = false } = {}): string {
  const shown = rounded(100 * chance, decimals);
  const isCertain = !estimate && (chance === 0 || chance === 1);
  const written = (hundredths: number, minimumFractionDigits: number): string =>
    grouped(hundredths / 100, { style: "percent", minimumFractionDigits });
  if (isCertain) return written(shown, 0);
  if (shown > 0 && shown < 100) return written(shown, decimals);
  const least = 10 ** -decimals;
  return shown <= 0
    ? t.under({ figure: written(least, decimals) })
    : t.over({ figure: written(100 - least, decimals) });
}

const MOST_DECIMALS = 4;

/** Two chances, with as many decimals as it takes to show how far apart they are. */
export function percentsApart(one: number, other: number): [string, string] {
  const gap = 100 * Math.abs(one - other);
  const decimals = Math.min(MOST_DECIMALS, Math.max(0, Math.ceil(-Math.log10(gap))));
  return [percent(one, { decimals }), percent(other, { decimals })];
}

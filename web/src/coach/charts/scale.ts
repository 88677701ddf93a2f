import type { Chart } from "#engines";
import { range } from "#rules/lists.ts";
import { grouped } from "#rules/text.ts";

export interface Tick {
  readonly value: number;
  readonly label: string;
}

export interface Axis {
  readonly ticks: readonly Tick[];
  /** How far up the axis a value lies, from 0 to 1. */
  height(value: number): number;
}

const MOST_STEPS = 4;

function numberText(value: number): string {
  return grouped(value, { maximumFractionDigits: 2 });
}

export function valueText({ ticks, unit = "" }: Chart, value: number): string {
  return ticks?.find((tick) => tick.value === value)?.label ?? numberText(value) + unit;
}

export function axisOf(chart: Chart): Axis {
  const values = chart.series.flatMap((series) => series.values);
  const isLog = chart.scale === "log";
  const ticks =
    chart.ticks ??
    (isLog ? powersOfTen(values) : roundNumbers(values)).map((value) => ({
      value,
      label: numberText(value),
    }));

  const place = isLog ? Math.log10 : (value: number): number => value;
  const places = [...ticks.map(({ value }) => value), ...values].map(place);
  const [low, high] = [Math.min(...places), Math.max(...places)];
  return { ticks, height: (value) => (place(value) - low) / (high - low || 1) };
}

function powersOfTen(values: readonly number[]): number[] {
  return range(Math.floor(Math.log10(Math.max(10, ...values))) + 1).map((power) => 10 ** power);
}

/** Steps of 1, 2 or 5 times a power of ten that enclose the values; from 0 if that is near. */
function roundNumbers(values: readonly number[]): number[] {
  const high = Math.max(1, ...values);
  const lowest = Math.min(high - 1, ...values);
  const low = lowest > 0 && lowest < high / 2 ? 0 : lowest;
  const rough = Math.max(1, (high - low) / MOST_STEPS);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.floor(low / step);
  return range(Math.ceil(high / step) - first + 1).map((index) => (first + index) * step);
}

import { grouped } from "#rules/text.ts";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** In the largest unit that divides it: "90 seconds", "2 minutes", "1 day". */
export function durationText(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return grouped(seconds / size, { style: "unit", unit, unitDisplay: "long" });
}

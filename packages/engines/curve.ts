import { itemAt } from "#rules";

/** Two points or more, from the lowest `x`. */
export type Curve = readonly (readonly [x: number, y: number])[];

/** By straight lines between the points. The first and the last line go on past their ends. */
export function heightOf(curve: Curve, x: number): number {
  const above = curve.findIndex(([it], at) => at > 0 && (it >= x || at === curve.length - 1));
  const [[low, from], [high, to]] = [itemAt(curve, above - 1), itemAt(curve, above)];
  return from + ((to - from) * (x - low)) / (high - low);
}

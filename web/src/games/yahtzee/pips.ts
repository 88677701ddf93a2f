/** Cells of a three-by-three grid, in reading order. */
const LAYOUTS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** A path for a die 100 wide. Each pip is a line of no length, so it needs round caps. */
export function pipsOf(face: number): string {
  return Array.from(LAYOUTS[face] ?? "", Number)
    .map((cell) => `M${26 + (cell % 3) * 24} ${26 + Math.floor(cell / 3) * 24}h0`)
    .join("");
}

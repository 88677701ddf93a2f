import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** Others' text, with nothing left in it that could move the cursor, restyle or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "\uFFFD");
}

/** Breaks a long line between words, and keeps its indent. */
export function wrap(line: string, width: number): string {
  if (line.length <= width / 2 || stringWidth(line) <= width) return line;
  const text = line.trimStart();
  const indent = line.slice(0, line.length - text.length);
  return wrapAnsi(text, width - indent.length).replace(/^/gm, indent);
}

/** Lines cells up by their width on screen. `align` has an `l` or an `r` for each column. */
export function columns(rows: readonly (readonly string[])[], align = "", indent = "  "): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, stringWidth(cell))));
  }
  const padded = (cell: string, at: number): string => {
    const gap = " ".repeat((widths[at] ?? 0) - stringWidth(cell));
    return align[at] === "r" ? gap + cell : cell + gap;
  };
  return rows.map((row) => (indent + row.map(padded).join("  ")).trimEnd());
}

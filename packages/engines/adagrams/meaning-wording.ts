import type { Sense } from "./meanings.ts";

/** What stands before a sense: "noun", or "noun, from NITWIT (an insult)". */
export function headingOf({ part, base, label }: Sense): string {
  return `${part}${base ? `, from ${base}` : ""}${label ? ` (${label})` : ""}`;
}

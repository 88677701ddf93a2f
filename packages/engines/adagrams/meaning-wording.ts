import * as t from "#text/meanings";
import type { Sense } from "./meanings.ts";

/** What stands before a sense: "noun:", or "noun, from NITWIT (an insult):". */
export function headingOf({ part: kind, base, label }: Sense): string {
  const part = t.part({ part: kind });
  const plain = base ? t.formOf({ part, base }) : part;
  return t.sense({ heading: label ? `${plain} (${t.label({ label })})` : plain });
}

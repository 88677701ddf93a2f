import { decodeBase64 } from "../base64.ts";
import { STATE_VALUES } from "./state-values.generated.ts";
import { unpackTable } from "./table.ts";
import type { PointsToCome } from "./turn.ts";

/** What optimal solitaire play expects from each state on. */
export function optimalPointsToCome(): PointsToCome {
  return unpackTable(decodeBase64(STATE_VALUES));
}

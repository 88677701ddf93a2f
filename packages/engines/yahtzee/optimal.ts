import { decodeBase64 } from "../base64.ts";
import { STATE_VALUES } from "./state-values.generated.ts";
import { unpackTables } from "./table.ts";
import type { PointsToCome } from "./turn.ts";

export const VALUE_STEPS = { points: 100_000 } as const;

/** What optimal solitaire play expects from each state on. */
export function optimalPointsToCome(): PointsToCome {
  return unpackTables(decodeBase64(STATE_VALUES), VALUE_STEPS).points;
}

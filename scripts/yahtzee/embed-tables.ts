import { embedFile } from "../generated-module.ts";

const ENGINE = new URL("../../packages/engines/yahtzee/", import.meta.url);

export const VALUES_FILE = new URL("state-values.bin", ENGINE);
export const SPREADS_FILE = new URL("state-spreads.bin", ENGINE);

export function embedTables(): void {
  embedFile(VALUES_FILE, new URL("state-values.generated.ts", ENGINE), "STATE_VALUES");
  embedFile(SPREADS_FILE, new URL("state-spreads.generated.ts", ENGINE), "STATE_SPREADS");
}

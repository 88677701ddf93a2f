// Writes Yahtzee's committed tables: npx tsx scripts/yahtzee/generate-tables.ts
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { VALUE_STEPS } from "#engines/yahtzee/optimal.ts";
import { SPREAD_STEPS } from "#engines/yahtzee/spread.ts";
import { EMPTY_STATE } from "#engines/yahtzee/state.ts";
import { packTables, unpackTables } from "#engines/yahtzee/table.ts";
import { SPREADS_FILE, VALUES_FILE } from "./embed-tables.ts";
import { solveSpread, solveStates } from "./solve-states.ts";

const values = packTables(solveStates(), VALUE_STEPS);
// The spread is that of the play which the rounded values lead to.
const { points } = unpackTables(values, VALUE_STEPS);
const spreads = gzipSync(packTables(solveSpread(points), SPREAD_STEPS), { level: 9 });
writeFileSync(VALUES_FILE, values);
writeFileSync(SPREADS_FILE, spreads);
console.log(
  `Optimal play averages ${points(EMPTY_STATE)}. Wrote ${values.length} and ${spreads.length} bytes.`,
);

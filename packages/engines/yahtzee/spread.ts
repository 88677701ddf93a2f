// How widely the points still to come may fall about their mean, when a sheet is played for its total.
import { decodeBase64 } from "../base64.ts";
import { unpackTables, type Table } from "./table.ts";

/** The tables in the order stored, each with the steps into which it divides 1. */
export const SPREAD_STEPS = {
  /** The standard deviation of the points. */
  deviation: 20,
  /** The chance that the upper bonus is yet to be earned. */
  upperBonus: 250,
  /** The chance that at least one more Yahtzee will be paid for, by its box or by a bonus. */
  oneYahtzee: 250,
  twoYahtzees: 1000,
} as const;

export type Spread = Readonly<Record<keyof typeof SPREAD_STEPS, Table>>;

export async function loadSpread(): Promise<Spread> {
  const { STATE_SPREADS } = await import("./state-spreads.generated.ts");
  const gzipped = new Blob([decodeBase64(STATE_SPREADS)]).stream();
  const bytes = await new Response(
    gzipped.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  return unpackTables(new Uint8Array(bytes), SPREAD_STEPS);
}

import type { MatchRecord } from "#rules";
import { Analyst } from "#web/coach/analyst.ts";

/** Dealing a daily again takes its engine, and so a worker. */
export function dailyFault(record: MatchRecord): Promise<string | null> {
  const analyst = new Analyst();
  return analyst.ask("dailyFault", record).finally(() => analyst.dismiss());
}

import type { DailyStats, Placing, PlayedDay, Today } from "#api";
import { api } from "#web/platform/api.ts";
import { asAnyone, session } from "#web/session/session.svelte.ts";
import { untouchedDay } from "#web/standings/daily/progress.ts";
import { placingOf } from "#web/standings/load.ts";
import { recapOf, type RecapLine } from "./recap.ts";

export interface DailyMemory {
  readonly today: Today;
  /** The latest, newest first. */
  readonly days: readonly PlayedDay[];
  readonly totals: DailyStats["games"];
  readonly recap: readonly (RecapLine & { readonly placing: Placing | null })[];
}

/** All at once, so that nothing arrives above a Start button that is about to be pressed. */
export function loadMemory(): Promise<DailyMemory> {
  return asAnyone(async () => {
    if (!session.token)
      return { today: untouchedDay(api.serverNow()), days: [], totals: {}, recap: [] };
    const [today, { days }, totals] = await Promise.all([
      api.today(),
      api.myDailies(),
      api.dailyStats(),
    ]);
    const recap = await Promise.all(
      recapOf(today, days).map(async (line) => ({
        ...line,
        // The line stands without its place.
        placing: line.board ? await placingOf(line.board).catch(() => null) : null,
      })),
    );
    return { today, days, totals, recap };
  });
}

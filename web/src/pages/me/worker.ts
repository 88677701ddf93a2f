// Counting this device's games takes every log and the rules of every game, so it is done here.
import type { Stats } from "#api";
import { serve } from "#web/platform/workers/serve.ts";
import { FORMAT, withDatabase } from "#web/play/device/database.ts";
import type { CountedGames } from "./counted-games.ts";
import { isShared, withDeviceGames } from "./device-stats.ts";

export async function countWithDevice(served: Stats["games"]): Promise<CountedGames> {
  // There are none where storage is blocked.
  const saved = await withDatabase((db) => db.getAll("matches")).catch(() => []);
  const matches = saved.flatMap(({ format, match }) => (format === FORMAT ? match : []));
  return {
    games: withDeviceGames(served, matches),
    shared: matches.filter(isShared).map(({ id }) => id),
  };
}

serve(countWithDevice);

import type { BoardName } from "#api";
import { api } from "#web/lib/api.ts";
import { session } from "#web/lib/session.svelte.ts";

import { standingsOf, type Standings } from "./standings.ts";

export const PODIUM_PLACES = 3;

export async function loadStandings(
  { game, period }: BoardName,
  limit: number,
): Promise<Standings> {
  const { player } = session;
  const [top, placing] = await Promise.all([
    api.leaderboard(game, period, limit),
    player && api.placing(game, period, player.id),
  ]);
  return standingsOf(top, placing, limit);
}

/** By the path of each board. */
export type Podiums = Record<string, Standings | undefined>;

/** The overview shows two boards of each game: today's, and the one that runs longest. */
export function isFeatured({ game, period }: BoardName): boolean {
  return period === "today" || period === (game === "overall" ? "week" : "all-time");
}

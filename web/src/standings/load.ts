import type { BoardName, Placing } from "#api";
import { PODIUM_PLACES } from "#api/leaderboards/boards.ts";
import { api } from "#web/platform/api.ts";
import { asAnyone, session } from "#web/session/session.svelte.ts";
import { boardPath } from "./boards.ts";
import { standingsOf, type Standings } from "./standings.ts";

/** The player's own place, as the site's boards have it. */
export function placingOf({ game, period }: BoardName): Promise<Placing | null> {
  return asAnyone(
    async () => session.player && api.placing(game, period, session.player.id, "established"),
  );
}

export async function loadStandings(board: BoardName, limit: number): Promise<Standings> {
  const [top, placing] = await Promise.all([
    api.leaderboard(board.game, board.period, limit, "established"),
    placingOf(board),
  ]);
  return standingsOf(top, placing, limit);
}

/** By the path of each board. `null` for one that could not be read. */
export type Podiums = Readonly<Record<string, Standings | null>>;

/** The podiums stand without the player's own places, if those fail. */
export async function loadPodiums(): Promise<Podiums> {
  const [podiums, placings] = await Promise.all([
    api.podiums(),
    asAnyone(async () => (session.player ? api.podiumPlacings(session.player.id) : [])).catch(
      () => [],
    ),
  ]);
  return Object.fromEntries(
    podiums.map(({ top, ...board }) => {
      const own = placings.find((each) => boardPath(each) === boardPath(board));
      return [boardPath(board), top ? standingsOf(top, own?.placing ?? null, PODIUM_PLACES) : null];
    }),
  );
}

import type { Methods } from "../transport.ts";
import type { BoardGame, BoardPlayers, Period } from "./boards.ts";

export const leaderboardMethods = ((call) => ({
  leaderboard: (game: BoardGame, period: Period, limit?: number, players?: BoardPlayers) =>
    call("GET /api/leaderboards/{game}/{period}", {
      game,
      period,
      query: { limit: limit?.toString(), players },
      anonymous: true,
    }),
  /** `null` if the player is not on the board. */
  async placing(game: BoardGame, period: Period, playerId: string, players?: BoardPlayers) {
    const request = { game, period, id: playerId, query: { players } };
    return (await call("GET /api/leaderboards/{game}/{period}/players/{id}/place", request))
      .placing;
  },
  podiums: async () => (await call("GET /api/leaderboards/podiums", { anonymous: true })).podiums,
  podiumPlacings: async (playerId: string) =>
    (await call("GET /api/leaderboards/podiums/players/{id}", { id: playerId })).placings,
})) satisfies Methods;

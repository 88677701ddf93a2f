import type { GameId } from "#rules";
import type { Methods } from "../transport.ts";

export const dailyMethods = ((call) => ({
  today: () => call("GET /api/daily"),
  startDaily: (game: GameId) => call("POST /api/daily/{game}", { game }),
  myDailies: (cursor?: string) => call("GET /api/me/dailies", { query: { cursor } }),
  /** Asks until every daily has been counted. */
  async dailyStats() {
    for (;;) {
      const { games, isComplete } = await call("GET /api/me/daily-stats");
      if (isComplete) return games;
    }
  },
})) satisfies Methods;

import type { GameId } from "#rules";
import type { Methods } from "../transport.ts";

export const dailyMethods = ((call) => ({
  today: () => call("GET /api/daily"),
  startDaily: (game: GameId) => call("POST /api/daily/{game}", { game }),
})) satisfies Methods;

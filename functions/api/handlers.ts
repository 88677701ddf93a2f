import { actionHandlers } from "./actions.ts";
import { createHttpHandler, type HttpHandler } from "./router.ts";
import { leaderboardHandlers } from "./routes/leaderboards.ts";
import type { Services } from "../platform/services.ts";
import { createSocketHandler, type SocketHandler } from "./sockets.ts";
import { createSweepHandler, type SweepHandler } from "./sweeper.ts";

export interface Handlers {
  readonly actions: HttpHandler;
  readonly leaderboards: HttpHandler;
  readonly sockets: SocketHandler;
  readonly sweeper: SweepHandler;
}

/** All four functions, for running in one process. On Lambda, each has its own entry. */
export function createHandlers(services: Services): Handlers {
  return {
    actions: createHttpHandler(services, actionHandlers),
    leaderboards: createHttpHandler(services, leaderboardHandlers),
    sockets: createSocketHandler(services),
    sweeper: createSweepHandler(services),
  };
}

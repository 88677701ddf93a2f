import { createHttpHandler } from "../api/router.ts";
import { leaderboardHandlers } from "../api/routes/leaderboards.ts";
import { servicesFromEnvironment } from "../platform/services.ts";

export const handler = createHttpHandler(
  servicesFromEnvironment("leaderboards"),
  leaderboardHandlers,
);

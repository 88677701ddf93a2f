import type { LEADERBOARD_ROUTES } from "#api/leaderboards/routes.ts";
import type { RouteTable } from "#api/routes.ts";
import type { RouteHandlers } from "./router.ts";
import { accountHandlers } from "./routes/account.ts";
import { challengeHandlers } from "./routes/challenges.ts";
import { dailyHandlers } from "./routes/daily.ts";
import { leagueHandlers } from "./routes/leagues.ts";
import { matchHandlers } from "./routes/matches.ts";
import { partyHandlers } from "./routes/parties.ts";
import { playerHandlers } from "./routes/players.ts";
import { pushHandlers } from "./routes/push.ts";

/** Every route but the leaderboards', which have a function of their own that can only read. */
export const actionHandlers: RouteHandlers<Omit<RouteTable, keyof typeof LEADERBOARD_ROUTES>> = {
  health: () => Promise.resolve({ ok: true }),
  openApi: async () => (await import("#api/openapi.ts")).openApiDocument(),
  ...accountHandlers,
  ...challengeHandlers,
  ...dailyHandlers,
  ...leagueHandlers,
  ...matchHandlers,
  ...partyHandlers,
  ...playerHandlers,
  ...pushHandlers,
};

import { cursorQuery } from "../fields.ts";
import { matchSchema } from "../matches/schemas.ts";
import { route } from "../route.ts";
import { dailiesPageSchema, dailyStatsSchema, todaySchema } from "./schemas.ts";

export const DAILY_ROUTES = {
  today: route("GET /api/daily", {
    summary: "Today's dailies and the streak. Starts nothing",
    reply: todaySchema,
  }),
  startDaily: route("POST /api/daily/{game}", {
    summary: "Today's attempt: new, resumed or finished",
    reply: matchSchema,
  }),
  myDailies: route("GET /api/me/dailies", {
    summary: "The scores of the caller's dailies, by day, newest first",
    query: cursorQuery,
    reply: dailiesPageSchema,
  }),
  dailyStats: route("GET /api/me/daily-stats", {
    summary: "The best, the mean and the distribution of the caller's dailies, for each game",
    reply: dailyStatsSchema,
  }),
};

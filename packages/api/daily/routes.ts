import { matchSchema } from "../matches/schemas.ts";
import { route } from "../route.ts";
import { todaySchema } from "./schemas.ts";

export const DAILY_ROUTES = {
  today: route("GET /api/daily", {
    summary: "Today's challenges and the streak. Starts nothing",
    reply: todaySchema,
  }),
  startDaily: route("POST /api/daily/{game}", {
    summary: "Today's attempt: new, resumed or finished",
    reply: matchSchema,
  }),
};

import * as v from "valibot";
import { jsonObject } from "#rules/parse.ts";
import { ACCOUNT_ROUTES } from "./account/routes.ts";
import { CHALLENGE_ROUTES } from "./challenges/routes.ts";
import { DAILY_ROUTES } from "./daily/routes.ts";
import { LEADERBOARD_ROUTES } from "./leaderboards/routes.ts";
import { LEAGUE_ROUTES } from "./leagues/routes.ts";
import { MATCH_ROUTES } from "./matches/routes.ts";
import { PARTY_ROUTES } from "./parties/routes.ts";
import { PLAYER_ROUTES } from "./players/routes.ts";
import { PUSH_ROUTES } from "./push/routes.ts";
import { route } from "./route.ts";

/** Every route, by its operation id. This loads every schema, so the client imports only its type. */
export const ROUTES = {
  health: route("GET /api/health", {
    summary: "Whether the API is up",
    token: "none",
    reply: v.object({ ok: v.literal(true) }),
  }),
  openApi: route("GET /api/openapi.json", {
    summary: "This document",
    token: "none",
    reply: jsonObject,
  }),
  ...PLAYER_ROUTES,
  ...ACCOUNT_ROUTES,
  ...PUSH_ROUTES,
  ...MATCH_ROUTES,
  ...DAILY_ROUTES,
  ...LEAGUE_ROUTES,
  ...CHALLENGE_ROUTES,
  ...PARTY_ROUTES,
  ...LEADERBOARD_ROUTES,
};

export type RouteTable = typeof ROUTES;

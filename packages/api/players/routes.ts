import * as v from "valibot";
import { route } from "../route.ts";
import { credentialsSchema, newRecoveryCodeSchema, playerSchema } from "./schemas.ts";

const meSchema = v.object({ player: playerSchema });
const recoveryCodeSchema = v.object({ code: v.string() });

export const PLAYER_ROUTES = {
  createPlayer: route("POST /api/players", {
    summary: "Make a player. A friendly name is made up if none is given",
    token: "none",
    body: v.object({ name: v.optional(v.string()) }),
    reply: credentialsSchema,
    status: 201,
  }),
  recover: route("POST /api/recoveries", {
    summary: "Trade a recovery code for a token on this device",
    token: "none",
    body: recoveryCodeSchema,
    reply: credentialsSchema,
    status: 201,
  }),
  keepSession: route("POST /api/session", {
    summary: "For a browser: keep the caller's token in a cookie that no other route reads",
    reply: meSchema,
  }),
  restoreSession: route("POST /api/session/restore", {
    summary: "For a browser: the token in that cookie, if it has one",
    token: "none",
    reply: v.object({ credentials: v.nullable(credentialsSchema) }),
  }),
  forgetSession: route("DELETE /api/session", {
    summary: "For a browser: remove that cookie",
    token: "none",
    status: 204,
  }),
  me: route("GET /api/me", { summary: "The caller", reply: meSchema }),
  rename: route("PATCH /api/me", {
    summary: "Rename the caller",
    body: v.object({ name: v.string() }),
    reply: meSchema,
  }),
  newRecoveryCode: route("POST /api/me/recovery-code", {
    summary: "Make a recovery code, in place of any earlier one",
    body: newRecoveryCodeSchema,
    reply: recoveryCodeSchema,
    status: 201,
  }),
};

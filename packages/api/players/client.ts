import { withRequestId } from "../random-id.ts";
import type { Methods } from "../transport.ts";
import type { NewRecoveryCode } from "./schemas.ts";

export const playerMethods = ((call) => ({
  createPlayer: (name?: string) => call("POST /api/players", { body: { name }, anonymous: true }),
  recover: (code: string) => call("POST /api/recoveries", { body: { code }, anonymous: true }),
  /** In a browser, these back the token with a cookie, read it back, and remove it. */
  keepSession: async () => (await call("POST /api/session", { keepalive: true })).player,
  restoreSession: async () =>
    (await call("POST /api/session/restore", { anonymous: true })).credentials,
  forgetSession: () => call("DELETE /api/session", { keepalive: true, anonymous: true }),
  me: async () => (await call("GET /api/me")).player,
  rename: async (name: string) => (await call("PATCH /api/me", { body: { name } })).player,
  newRecoveryCode: async (options: NewRecoveryCode = {}) =>
    (await call("POST /api/me/recovery-code", { body: withRequestId(options) })).code,
})) satisfies Methods;
